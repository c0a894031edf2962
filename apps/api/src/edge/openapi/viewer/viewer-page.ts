import { type Html, html } from "../../../platform/http/html.ts";
import { documentedRoutes } from "../documented-routes.ts";
import { type OpenApiDocument, operationsOf } from "../open-api.ts";
import { callSection, webhookSection } from "./call-section.ts";
import { fields } from "./fields.ts";
import { prose } from "./prose.ts";

/** It may ask no other host for anything. */
export const viewerPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** These stand whole beside their calls. */
const speltOut = ["BookingRequest", "OrderUpdate", "Action", "WebhookEvent"];

type Entry = { id: string; title: string; content: Html };

/** The whole reference as one page, so that a browser can search it. Only the demo's has a script. */
export function viewerPage(document: OpenApiDocument, demo: boolean): string {
  const chapters = Object.entries(chaptersOf(document, demo));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${document.info.title}</title>
<link rel="stylesheet" href="/api/docs.css">
${demo && html`<script type="module" src="/api/docs/try-it.js"></script>`}
<nav aria-label="Calls">
<p><b>${document.info.title}</b></p>
${chapters.map(
  ([name, entries]) => html`<details name="chapter"><summary>${name}</summary>
${entries.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</details>`,
)}
</nav>
<main>
<header>
<h1>API reference</h1>
${prose(document.info.description)}
<p>The examples need <code>HAMPER_URL=${document.servers[0]?.url}</code> and a <code>HAMPER_KEY</code>. Their long lists are cut short.
To generate a client, use <a href="/api/openapi.json">the OpenAPI document</a>.</p>
<p class="notice">${demo ? inDemo : outsideDemo}</p>
</header>
${chapters.map(([name, entries]) => html`<section><h2>${name}</h2>${entries.map(({ content }) => content)}</section>`)}
</main>
${demo && tryForm}
</html>`.source;
}

const inDemo = html`This is the demo, so you can try any call, with no key. Trying one may first add a sample order, or whatever else it needs.`;
const outsideDemo = html`Calls here would change real orders. To try them from this page, run <code>hamper demo</code>.`;

const tryForm = html`<template id="try-form"><form class="trial">
<label>Call as <select name="caller"><option value="full">A key with full access</option><option value="channel">A channel's key</option></select></label>
<label>Address <textarea name="address" rows="2" required spellcheck="false"></textarea></label>
<label>Idempotency-Key <input name="idempotencyKey" spellcheck="false" autocomplete="off"></label>
<label>Body <textarea name="body" spellcheck="false"></textarea></label>
<p><button name="send">Send</button> <button type="button" name="renew">New example</button></p>
<p role="status"></p>
<pre tabindex="0" hidden></pre>
</form></template>`;

function chaptersOf(document: OpenApiDocument, demo: boolean): Record<string, Entry[]> {
  const placeOf = (id: string): number => documentedRoutes.findIndex((route) => route.id === id);
  const calls = operationsOf(document)
    .map((call) => ({
      ...{ id: call.operation.operationId, title: call.operation.summary, tags: call.operation.tags },
      content: callSection(call, { document, demo }),
    }))
    .sort((a, b) => placeOf(a.id) - placeOf(b.id));
  const objects = Object.entries(document.components.schemas).filter(([name]) => !speltOut.includes(name));

  return {
    ...Object.fromEntries(
      document.tags.map(({ name }) => [name, calls.filter(({ tags }) => tags.includes(name))]),
    ),
    Webhooks: Object.entries(document.webhooks).map(([type, { post }]) => ({
      ...{ id: post.operationId, title: type },
      content: webhookSection(type, post),
    })),
    Objects: objects.map(([name, schema]) => ({
      ...{ id: name, title: name },
      content: html`<article id="${name}"><h3>${name}</h3><div class="words">${fields(schema, "answer")}</div></article>`,
    })),
  };
}
