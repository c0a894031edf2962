import { laundryOf, withServer } from "../rig/laundries.mjs";
import { compareWithPgbench } from "../rig/load.mjs";
import { pgbenchScript, recordStatements } from "../rig/statements.mjs";

const path = "/api/orders?limit=100";

/** The newest hundred orders, with an API key. */
export async function listing(postgres) {
  const url = await laundryOf(postgres, 100_000);
  const { statements } = await recordStatements(postgres, url, { url: path });
  const { lines, variables } = pgbenchScript(statements);
  await withServer(url, ({ origin, asKey }) =>
    compareWithPgbench({
      target: 0.2,
      request: { url: origin + path, headers: asKey },
      statements: { url, variables, script: lines.map((line) => `${line};`).join("\n") },
    }),
  );
}
