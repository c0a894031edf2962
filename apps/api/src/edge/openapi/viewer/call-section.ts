import type { JsonSchema } from "@valibot/to-json-schema";
import { type Html, html } from "../../../platform/http/html.ts";
import type { Content, OpenApiDocument, Operation, PlacedOperation } from "../open-api.ts";
import { field, fields, folded } from "./fields.ts";
import { prose } from "./prose.ts";

type Page = { document: OpenApiDocument; demo: boolean };

export function callSection({ method, path, operation }: PlacedOperation, { document, demo }: Page): Html {
  const { operationId: id, summary, description, parameters, requestBody, responses } = operation;
  const [[status, success] = [], ...refusals] = Object.entries(responses);
  const answer = firstOf(success?.content);
  const types = Object.keys(requestBody?.content ?? {});
  const body = requestBody?.content["application/json"];
  const file = requestBody?.content["text/csv"];
  const answerFields = answer ? fields(answer.schema, "answer") : [];

  return html`<article id="${id}">
<h3>${summary}</h3>
<p class="address"><span class="method ${method}">${method}</span> ${path}</p>
<div class="words">
${prose(description)}
${parameters.length > 0 && html`<h4>Parameters</h4>${parameterFields(operation)}`}
${requestBody && html`<h4>Body</h4>${body ? fields(unfolded(body.schema, document), "body") : html`<p>A file: ${types.join(", ")}.</p>`}`}
<h4>Answer</h4>
${answerFields.length > 0 ? answerFields : html`<p>A file: ${Object.keys(success?.content ?? {})}.</p>`}
<h4>Errors</h4>
<dl class="errors">${refusals.map(([code, refusal]) => html`<dt>${code}</dt><dd>${prose(refusal.description)}</dd>`)}</dl>
</div>
<div class="samples">
${demo && html`<button type="button" class="try" data-call="${id}" data-method="${method}">Try it</button>`}
${sample("Request", operation["x-codeSamples"]?.[0]?.source)}
${sample("The file", file?.example)}
${sample(`Answer: ${status}`, answer?.example)}
</div>
</article>`;
}

export function webhookSection(type: string, operation: Operation): Html {
  const body = firstOf(operation.requestBody?.content);
  return html`<article id="${operation.operationId}">
<h3>${operation.summary}</h3>
<p class="address"><span class="method">EVENT</span> ${type}</p>
<div class="words">
${prose(operation.description)}
${folded("Headers", parameterFields(operation))}
<h4>Body</h4>
${body && fields(body.schema, "answer")}
</div>
<div class="samples">${sample("Event", body?.example)}</div>
</article>`;
}

function parameterFields({ parameters }: Operation): Html[] {
  return parameters.map(({ name, schema, description, required = false, in: place }) =>
    field(name, { ...schema, description }, required, place),
  );
}

/** A body is spelt out beside its call, even if it has a name. */
function unfolded(schema: JsonSchema, document: OpenApiDocument): JsonSchema {
  if (schema.allOf) return { allOf: schema.allOf.map((part) => unfolded(part as JsonSchema, document)) };
  return document.components.schemas[schema.$ref?.split("/").at(-1) ?? ""] ?? schema;
}

function sample(title: string, value: unknown): Html | false {
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 2);
  return (
    Boolean(value) && html`<figure><figcaption>${title}</figcaption><pre tabindex="0">${text}</pre></figure>`
  );
}

function firstOf(content: Content = {}): Content[string] | undefined {
  return Object.values(content)[0];
}
