import type { JsonSchema } from "@valibot/to-json-schema";
import { type Html, html } from "../../platform/http/html.ts";

/** An object's fields as a list, with what is nested folded away. */
export function schemaMarkup(schema: JsonSchema): Html {
  const { $ref, oneOf, allOf, properties = {}, required = [] } = schema;
  if ($ref) return html`<p>${typeMarkup(schema)}</p>`;
  if (allOf) return html`${schemasIn(allOf).map(schemaMarkup)}`;
  if (oneOf) return html`<p>One of:</p>${schemasIn(oneOf).map(variantMarkup)}`;
  const fields = Object.entries(properties).map(([name, field]) =>
    fieldMarkup(name, field as JsonSchema, required.includes(name) ? "" : "optional"),
  );
  return html`<ul class="fields">${fields}</ul>`;
}

export function fieldMarkup(name: string, field: JsonSchema, remark: string): Html {
  const nested = nestedIn(field);
  const facts = [remark, field.default ? `default ${JSON.stringify(field.default)}` : ""]
    .filter(Boolean)
    .join(", ");
  return html`<li>
    <code>${name}</code> <span class="type">${typeMarkup(field)}</span> <span class="remark">${facts}</span>
    ${field.description && html`<p>${field.description}</p>`}
    ${nested && html`<details><summary>Fields of ${name}</summary>${schemaMarkup(nested)}</details>`}
  </li>`;
}

/** Named by its first field, which tells the variants apart. */
function variantMarkup(variant: JsonSchema): Html {
  const [first = {}] = schemasIn(Object.values(variant.properties ?? {}));
  return html`<details><summary>${typeMarkup(first)}</summary>${schemaMarkup(variant)}</details>`;
}

function typeMarkup(schema: JsonSchema): Html {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  if (schema.anyOf)
    return html`${schemasIn(schema.anyOf).map((option, index) => [index > 0 && " or ", typeMarkup(option)])}`;
  if (schema.type === "array") return html`list of ${schemasIn([schema.items]).map(typeMarkup)}`;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  return html`${values ? values.map((value) => JSON.stringify(value)).join(" | ") : `${schema.format ?? schema.type ?? "any"}${limitsOf(schema)}`}`;
}

function limitsOf({ minimum, maximum, maxLength }: JsonSchema): string {
  if (minimum !== undefined && maximum !== undefined) return `, ${minimum} to ${maximum}`;
  return maxLength ? `, up to ${maxLength} characters` : "";
}

function nestedIn(schema: JsonSchema): JsonSchema | undefined {
  if (schema.properties || schema.oneOf) return schema;
  return schemasIn([schema.items, ...(schema.anyOf ?? [])])
    .map(nestedIn)
    .find(Boolean);
}

function schemasIn(list: unknown[]): JsonSchema[] {
  return list.filter((item): item is JsonSchema => typeof item === "object");
}
