import type { Route } from "@hamper/domain/routes/route";
import type { JsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { answerSchemaOf } from "../../platform/http/api.ts";
import { Failure, jsonSchemaOf } from "./json-schema.ts";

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
  const { params, query, headers, scope } = route;
  const isPublic = route.access === "public";
  const content = bodyOf(route);
  return {
    security: [{ apiKey: scope ? [scope] : [] }, ...(isPublic ? [{}] : [])],
    parameters: [
      ...parametersOf(params, "path"),
      ...parametersOf(query, "query"),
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

function bodyOf({ upload, body }: Route): Content | undefined {
  if (upload) return Object.fromEntries(upload.types.map((type) => [type, {}]));
  return body && json(jsonSchemaOf(body, "input"));
}

function successesOf(route: Route): Operation["responses"] {
  if ("file" in route) return { 200: { description: "A file.", content: { [route.file]: {} } } };
  const { status = 200 } = route;
  const answer = answerSchemaOf(route);
  const content = answer && json(jsonSchemaOf(answer, "output"));
  return { [status]: { description: status === 201 ? "Created." : "Done.", content } };
}
