import { isAnsweredOnce } from "@hamper/domain/routes/once";
import { isOpenToChannels, type Route } from "@hamper/domain/routes/route";
import type { RouteName } from "@hamper/domain/routes/routes";
import type { JsonSchema } from "@valibot/to-json-schema";
import type { FastifySchema } from "fastify";
import * as v from "valibot";
import { answerSchemaOf } from "../../platform/http/api.ts";
import { describeRefusals } from "./describe-refusals.ts";
import { jsonSchemaOf } from "./json-schema.ts";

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
  const channels = isOpenToChannels(route) ? "Open to a channel's key." : "Closed to a channel's key.";
  const callers = [scope && `A limited key needs \`${scope}\`.`, isPublic && "Open without a key.", channels];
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
    body: upload ? {} : body && jsonSchemaOf(body, "input"),
    response: {
      [route.status ?? 200]: successOf(route),
      ...(name === "GET /api/price-list" && { 304: { description: "Unchanged.", type: "null" } }),
      ...describeRefusals(name as RouteName, route),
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

function successOf(route: Route): object {
  if ("file" in route) return { description: "A file.", content: { [route.file]: { schema: {} } } };
  const schema = answerSchemaOf(route);
  const description = route.status === 201 ? "Created." : "Done.";
  return schema
    ? { description, content: { "application/json": { schema: jsonSchemaOf(schema, "output") } } }
    : { description, type: "null" };
}
