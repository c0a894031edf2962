import { isAnsweredOnce } from "@hamper/domain/routes/once";
import type { Route } from "@hamper/domain/routes/route";
import type { JsonSchema } from "@valibot/to-json-schema";
import type { FastifySchema } from "fastify";
import * as v from "valibot";
import { answerSchemaOf } from "../../platform/http/api.ts";
import { jsonSchemaOf, refTo } from "./json-schema.ts";
import { answerExamples, requestExamples } from "./route-examples.ts";

const partner = {
  type: "string",
  description: "The laundry's slug, if not the first one. A key overrides it.",
};

const onceHeaders = {
  type: "object",
  properties: {
    "idempotency-key": {
      type: "string",
      maxLength: 255,
      description:
        "Makes a repeat count once. For a day, the same request with this key gets the first answer, and another request gets 422.",
    },
  },
};

/** A declaration as @fastify/swagger reads it. One with no `reference` is for our own pages, and stays hidden. */
export function describeRoute(name: string, route: Route | undefined): FastifySchema {
  if (!route?.reference) return { hide: true };
  const { reference, access, scope, params, headers, body, upload } = route;
  const isPublic = access === "public";
  const query = parametersOf(route.query);
  // The viewer does not show what `security` says.
  const callers = [scope && `A limited key needs \`${scope}\`.`, isPublic && "Open without a key."];
  return {
    operationId: reference.id,
    tags: [reference.section],
    summary: reference.summary,
    description: [reference.description, callers.filter(Boolean).join(" ")].filter(Boolean).join("\n\n"),
    security: [{ apiKey: scope ? [scope] : [] }, ...(isPublic ? [{}] : [])],
    params: parametersOf(params),
    headers: isAnsweredOnce(name, route) ? onceHeaders : parametersOf(headers),
    // A list in a query is separated by commas.
    querystring: {
      explode: false,
      ...query,
      properties: { ...query.properties, ...(isPublic && { partner }) },
    },
    consumes: upload?.types,
    body: upload ? {} : body && withExample(jsonSchemaOf(body, "input"), requestExamples[reference.id]),
    response: {
      [route.status ?? 200]: successOf(route, answerExamples[reference.id]),
      default: answer("A refusal. Programs read code; people read error.", {
        schema: { $ref: refTo("Failure") },
      }),
    },
  };
}

/** Every parameter arrives as text, so it is described by what it is read as: a number, or a list. */
function parametersOf(object: v.GenericSchema | undefined): JsonSchema {
  if (!object) return { type: "object", properties: {} };
  const { output: defaults } = v.safeParse(object, {}) as { output: Record<string, unknown> };
  const properties = Object.entries(jsonSchemaOf(object, "output").properties ?? {}).map(
    ([name, property]) => [name, { ...(property as JsonSchema), default: defaults[name] }],
  );
  const { required } = jsonSchemaOf(object, "input");
  return { type: "object", properties: Object.fromEntries(properties), required };
}

function successOf(route: Route, example: object | undefined): object {
  if ("file" in route) return answer("A file.", { schema: {} }, route.file);
  const schema = answerSchemaOf(route);
  const description = route.status === 201 ? "Created." : "Done.";
  return schema
    ? answer(description, { schema: jsonSchemaOf(schema, "output"), example })
    : { description, type: "null" };
}

function answer(
  description: string,
  content: { schema: JsonSchema; example?: object },
  mediaType = "application/json",
): object {
  return { description, content: { [mediaType]: content } };
}

/** @fastify/swagger moves a body's examples from its schema to where the viewer looks. */
function withExample(schema: JsonSchema, example: object | undefined): JsonSchema {
  return example ? ({ ...schema, examples: [example] } as JsonSchema) : schema;
}
