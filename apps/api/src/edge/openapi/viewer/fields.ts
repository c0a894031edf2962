import type { JsonSchema } from "@valibot/to-json-schema";
import { type Html, html } from "../../../platform/http/html.ts";
import type { Parameter } from "../open-api.ts";
import { prose } from "./prose.ts";

type Side = Parameter["in"] | "body" | "answer";

/** What a schema holds: its fields, or its kinds. A named schema is a link from `typeOf` instead. */
export function fields(schema: JsonSchema, side: Side): Html[] {
  const { properties = {}, required = [], oneOf, items, additionalProperties } = schema;
  if (oneOf) return (oneOf as JsonSchema[]).map((kind) => folded(kindName(kind), fields(kind, side)));
  const inner = [...partsOf(schema), items, additionalProperties].filter((part) => typeof part === "object");
  return [
    ...Object.entries(properties).map(([name, own]) =>
      field(name, own as JsonSchema, required.includes(name), side),
    ),
    ...(inner as JsonSchema[]).flatMap((part) => fields(part, side)),
  ];
}

export function field(name: string, schema: JsonSchema, required: boolean, side: Side): Html {
  const facts =
    side === "answer"
      ? [!required && "not always there"]
      : [side !== "body" && side, required ? "required" : "optional", ...limitsOf(schema)];
  const inner = fields(schema, side);
  return html`<div class="field">
<p><b>${name}</b> <span class="type">${typeOf(schema)}</span> <small>${facts.filter(Boolean).join(" · ")}</small></p>
${prose(schema.description)}${inner.length > 0 && folded(`Inside ${name}`, inner)}</div>`;
}

export function folded(title: string, content: Html | Html[]): Html {
  return html`<details><summary>${title}</summary>${content}</details>`;
}

function typeOf(schema: JsonSchema): Html {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  const values = valuesOf(schema);
  if (values) return html`${values.map((value) => JSON.stringify(value)).join(" | ")}`;
  if (schema.anyOf) return html`${partsOf(schema).map((part, index) => [index > 0 && " or ", typeOf(part)])}`;
  if (schema.items) return html`list of ${typeOf(schema.items as JsonSchema)}`;
  return html`${schema.format ?? schema.type ?? (schema.oneOf ? "object" : "any")}`;
}

function limitsOf(schema: JsonSchema): string[] {
  const limits = {
    "from #": schema.minimum,
    "above #": schema.exclusiveMinimum,
    "up to #": schema.maximum,
    "up to # characters": schema.maxLength,
    "up to # items": schema.maxItems,
    "by default #": schema.default,
  };
  const own = Object.entries(limits).flatMap(([words, limit]) =>
    limit === undefined || limit === "" ? [] : [words.replace("#", String(limit))],
  );
  return [...own, ...partsOf(schema).flatMap(limitsOf)];
}

/** One of several kinds is known by the first of its fields that has fixed values. */
function kindName({ properties = {} }: JsonSchema): string {
  const [name, schema] = Object.entries(properties).find(([, own]) => valuesOf(own as JsonSchema)) ?? [];
  return name ? `${name}: ${valuesOf(schema as JsonSchema)?.join(", ")}` : Object.keys(properties).join(", ");
}

function valuesOf(schema: JsonSchema): unknown[] | undefined {
  return "const" in schema ? [schema.const] : schema.enum;
}

function partsOf({ anyOf, allOf }: JsonSchema): JsonSchema[] {
  return (anyOf ?? allOf ?? []) as JsonSchema[];
}
