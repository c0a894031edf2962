import type { FastifyDynamicSwaggerOptions } from "@fastify/swagger";
import { referenceSections } from "@hamper/domain/routes/route";
import { eventTypes } from "@hamper/domain/webhooks/event";
import { addExamples } from "./add-examples.ts";
import { describeRoute } from "./describe-route.ts";
import { describeWebhook, webhookEvent } from "./describe-webhook.ts";
import { namedSchemas } from "./json-schema.ts";
import { type OpenApiDocument, operationsOf, type Parameter } from "./open-api.ts";

const requestIdWords =
  "Every answer has a `Request-Id` header, by which the laundry's owner can find it among the key's requests.";

const description =
  "Send a key as `Authorization: Bearer KEY`. Every answer is `{success, data}` or `{success, error, code}`. " +
  "Dates and slots are Dubai's, and timestamps are UTC. Amounts are AED, unless their name ends in Fils (100 to the dirham).\n\n" +
  requestIdWords;

/** The integrators' API, described by the schemas that validate it. None is converted until the document is asked for. */
export const documentOptions: FastifyDynamicSwaggerOptions = {
  openapi: {
    openapi: "3.1.0",
    info: { title: "Hamper API", version: "1", description },
    tags: [...referenceSections, "Webhooks"].map((name) => ({ name })),
    components: {
      securitySchemes: { apiKey: { type: "http", scheme: "bearer" } },
      headers: { RequestId: { description: requestIdWords, required: true, schema: { type: "string" } } },
    },
  },
  convertConstToEnum: false,
  transform: ({ url, route }) => ({
    url,
    schema: describeRoute(`${route.method} ${url}`, route.config?.declaration),
  }),
};

export type Generated = Omit<OpenApiDocument, "servers" | "webhooks">;

/** Adds what no route tells: where the server is, the examples, the named shapes, and the webhooks. */
export function completeDocument(generated: Generated, origin: string): OpenApiDocument {
  for (const { method, path, operation } of operationsOf(generated)) {
    operation.parameters = (operation.parameters ?? []).toSorted((a, b) => placeOf(a) - placeOf(b));
    addExamples(operation, method, path);
    for (const response of Object.values(operation.responses))
      response.headers = { "Request-Id": { $ref: "#/components/headers/RequestId" } };
  }
  return {
    ...generated,
    servers: [{ url: origin }],
    components: { ...generated.components, schemas: { ...namedSchemas(), WebhookEvent: webhookEvent() } },
    webhooks: Object.fromEntries(eventTypes.map((type) => [type, { post: describeWebhook(type) }])),
  };
}

/** Generated clients take parameters by position, so this order is part of the contract. */
function placeOf(parameter: Parameter): number {
  const order = ["path", "query", "header", "partner"];
  return order.indexOf(parameter.name === "partner" ? "partner" : parameter.in);
}
