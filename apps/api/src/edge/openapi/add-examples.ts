import { fillPath } from "@hamper/domain/routes/url-of";
import type { Example } from "./examples/example.ts";
import recorded from "./examples/recorded.json" with { type: "json" };
import type { Operation } from "./open-api.ts";

const examples = recorded.calls as Record<string, { request: Example; answer: unknown }>;

/** Gives an operation the request and the answer that `record-examples` saved. */
export function addExamples(operation: Operation, method: string, path: string): void {
  const example = examples[operation.operationId];
  if (!example) return;
  const { params, query, headers, body, file } = example.request;
  const values = { ...params, ...query, ...headers };
  for (const parameter of operation.parameters) {
    const value = values[parameter.name];
    parameter.example = parameter.schema.type === "array" ? value?.toString().split(",") : value;
  }
  const sent = operation.requestBody?.content[file?.type ?? "application/json"];
  if (sent && !file?.base64) sent.example = file?.content ?? body;
  const [success] = Object.values(operation.responses);
  for (const content of Object.values(success?.content ?? {})) content.example = example.answer;
  operation["x-codeSamples"] = [{ lang: "Shell", source: curlOf(method, path, example.request) }];
}

function curlOf(method: string, path: string, { headers = {}, body, file, ...address }: Example): string {
  const url = fillPath(path.replace(/\{(\w+)\}/g, ":$1"), address).replaceAll("%2C", ",");
  const type = file?.type ?? (body ? "application/json" : undefined);
  const json = JSON.stringify(body, null, 2)?.replaceAll("\n", "\n  ").replaceAll("'", "'\\''");
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}"$HAMPER_URL${url}"`,
    '-H "Authorization: Bearer $HAMPER_KEY"',
    ...Object.entries(headers).map(([name, value]) => `-H "${name}: ${value}"`),
    type && `-H "Content-Type: ${type}"`,
    json && `-d '${json}'`,
    file && `--data-binary @${file.name}`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}
