import { readFileSync, statSync } from "node:fs";
import { buildApp } from "../../apps/api/src/app.ts";
import { credentials, withInstallation } from "./laundries.mjs";

/** What a request with an API key really sends to the database, read from PostgreSQL's log. */
export function recordStatements(postgres, url, request) {
  return withInstallation(`${url}?options=-c%20log_statement=all`, async (installation) => {
    const app = buildApp(installation);
    const { asKey } = await credentials(installation);
    const send = () => app.inject({ ...request, headers: asKey });
    // The first request also notes that the key is in use.
    await send();
    const start = statSync(postgres.log).size;
    const response = await send();
    if (response.statusCode >= 300) throw new Error(response.body);
    const log = readFileSync(postgres.log).subarray(start).toString();
    await app.close();
    return { answer: response.json().data, statements: statementsIn(log) };
  });
}

/** A script in which each parameter is a variable, unless `instead` gives SQL to stand for its value. */
export function pgbenchScript(statements, instead = () => undefined) {
  const variables = {};
  const lines = statements.map(({ text, parameters }, index) =>
    text.replace(/\$(\d+)/g, (_, number) => {
      const value = parameters[number - 1];
      // pgbench has no way to pass either of these.
      if (value === null) return "null";
      if (value === "") return "''";
      variables[`p${index}_${number}`] = value;
      return instead(value) ?? `:p${index}_${number}`;
    }),
  );
  return { lines, variables };
}

function statementsIn(log) {
  const entry =
    /^@hamper command@LOG: {2}(?:statement|execute [^:]+): (.*(?:\n\t.*)*)(?:\n.*DETAIL: {2}parameters: (.*))?/gm;
  return [...log.matchAll(entry)].map(([, text, listed = ""]) => ({
    text,
    parameters: [...listed.matchAll(/\$\d+ = (?:NULL|'((?:[^']|'')*)')/g)].map(
      ([, value]) => value?.replaceAll("''", "'") ?? null,
    ),
  }));
}
