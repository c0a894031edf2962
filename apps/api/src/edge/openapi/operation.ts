import type { JsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { type Access, scopeFor } from "../../identity/access/access.ts";
import { Failure, jsonSchemaOf } from "./json-schema.ts";
import { fileBodies } from "./summaries.ts";

/** What a route declared. `url` is in OpenAPI's spelling: /api/orders/{id}. */
export type Route = {
  method: string;
  url: string;
  access: Access;
  schema: Partial<Record<"params" | "querystring" | "headers" | "body", v.GenericSchema>> & {
    response?: Record<string, v.GenericSchema>;
  };
};

export type Content = Record<string, { schema?: JsonSchema }>;
type Parameter = {
  name: string;
  in: string;
  required: boolean;
  description?: string;
  explode?: false;
  schema: JsonSchema;
};

export type Operation = {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  security: { apiKey?: string[] }[];
  parameters: Parameter[];
  requestBody?: { required: true; content: Content };
  responses: Record<string, { description: string; content?: Content }>;
};

const partner: Parameter = {
  name: "partner",
  in: "query",
  required: false,
  description: "The laundry's slug, if not the first one. A key overrides it.",
  schema: { type: "string" },
};

/** Everything about an operation that follows from its route's own declarations. */
export function contractOf(route: Route): Omit<Operation, "operationId" | "summary" | "tags"> {
  const { params, querystring, headers } = route.schema;
  const isPublic = route.access === "public";
  const scope = scopeFor(route);
  const content = bodyOf(route);
  return {
    security: [{ apiKey: scope ? [scope] : [] }, ...(isPublic ? [{}] : [])],
    parameters: [
      ...parametersOf(params, "path"),
      ...parametersOf(querystring, "query"),
      ...parametersOf(headers, "header"),
      ...(isPublic ? [partner] : []),
    ],
    requestBody: content && { required: true, content },
    responses: {
      ...successesOf(route),
      default: {
        description: "A refusal. Programs read code; people read error.",
        content: json(jsonSchemaOf(Failure, "output")),
      },
    },
  };
}

export function json(schema: JsonSchema): Content {
  return { "application/json": { schema } };
}

/** Every parameter arrives as text, so it is described by what it is read as: a number, or a list. */
function parametersOf(object: v.GenericSchema | undefined, place: string): Parameter[] {
  if (!object) return [];
  const { required = [] } = jsonSchemaOf(object, "input");
  const { output: defaults } = v.safeParse(object, {}) as { output: Record<string, JsonSchema["default"]> };
  return Object.entries(jsonSchemaOf(object, "output").properties ?? {}).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema;
    return {
      name,
      in: place,
      required: required.includes(name),
      description,
      ...(schema.type === "array" && { explode: false }),
      schema: { ...schema, default: defaults[name] },
    };
  });
}

function bodyOf({ method, url, schema }: Route): Content | undefined {
  const files = fileBodies[`${method} ${url}`];
  if (files) return Object.fromEntries(files.map((type) => [type, {}]));
  return schema.body && json(jsonSchemaOf(schema.body, "input"));
}

function successesOf({ url, schema: { response } }: Route): Operation["responses"] {
  if (!response)
    return { 200: { description: "A file.", content: { [url.endsWith(".csv") ? "text/csv" : "*/*"]: {} } } };
  return Object.fromEntries(
    Object.entries(response).map(([status, answer]) => [
      status,
      { description: status === "201" ? "Created." : "Done.", content: json(jsonSchemaOf(answer, "output")) },
    ]),
  );
}
