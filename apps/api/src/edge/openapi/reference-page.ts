import { type Html, html } from "../../platform/http/html.ts";
import type { Document } from "./document.ts";
import type { Content, Operation } from "./operation.ts";
import { fieldMarkup, schemaMarkup } from "./schema-markup.ts";

type Entry = Operation & { method: string; path: string };

/** The document as one page with no script, so the browser's own search finds everything. */
export function referencePage({ info, servers, tags, paths, webhooks, components }: Document): string {
  const entries = Object.entries({ ...paths, ...webhooks }).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
  const sections = tags.map(({ name }) => ({
    name,
    entries: entries.filter((entry) => entry.tags.includes(name)),
  }));
  const links = sections.map(
    ({ name, entries }) =>
      html`<strong>${name}</strong>${entries.map((entry) => html`<a href="#${entry.operationId}">${entry.summary}</a>`)}`,
  );
  const shapes = Object.entries(components.schemas).map(
    ([name, schema]) => html`<article id="${name}"><h3>${name}</h3>${schemaMarkup(schema)}</article>`,
  );
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title>
<link rel="stylesheet" href="/api/docs.css">
<header>
  <h1>${info.title}</h1>
  <p>${info.description}</p>
  <p><code>${servers[0]?.url}</code> · <a href="/api/openapi.json">OpenAPI document</a></p>
</header>
<nav aria-label="Operations">${links}</nav>
<main>
  ${sections.map(({ name, entries }) => html`<h2>${name}</h2>${entries.map(operationMarkup)}`)}
  <h2>Shapes</h2>${shapes}
</main>
</html>`.source;
}

function operationMarkup(entry: Entry): Html {
  const parameters = entry.parameters.map(({ name, schema, description, ...parameter }) =>
    fieldMarkup(name, { ...schema, description }, `${parameter.in}${parameter.required ? "" : ", optional"}`),
  );
  const answers = Object.entries(entry.responses).map(
    ([status, { description, content }]) =>
      html`<h4>${status === "default" ? "Refusal" : `Answer ${status}`}</h4>${content ? contentMarkup(content) : html`<p>${description}</p>`}`,
  );
  return html`<article id="${entry.operationId}">
    <h3>${entry.summary}</h3>
    <p class="route"><b>${entry.method}</b> <code>${entry.path}</code> <span class="remark">${accessOf(entry)}</span></p>
    ${entry.description && html`<p>${entry.description}</p>`}
    ${parameters.length > 0 && html`<h4>Parameters</h4><ul class="fields">${parameters}</ul>`}
    ${entry.requestBody && html`<h4>Body</h4>${contentMarkup(entry.requestBody.content)}`}
    ${answers}
  </article>`;
}

function contentMarkup(content: Content): Html {
  const schema = content["application/json"]?.schema;
  return schema ? schemaMarkup(schema) : html`<p><code>${Object.keys(content).join(", ")}</code></p>`;
}

function accessOf({ security: [withKey, without] }: Operation): string {
  const scope = withKey?.apiKey?.[0];
  return [scope && `scope ${scope}`, without && "open without a key"].filter(Boolean).join(", or ");
}
