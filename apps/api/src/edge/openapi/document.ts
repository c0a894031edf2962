import { methodAndPath, type Route } from "@hamper/domain/routes/route";
import { routes } from "@hamper/domain/routes/routes";
import { type EventType, eventTypes, payloadSchema } from "@hamper/domain/webhooks/event";
import type { JsonSchema } from "@valibot/to-json-schema";
import { jsonSchemaOf, namedSchemas } from "./json-schema.ts";
import { contractOf, json, type Operation } from "./operation.ts";

export type Document = {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  webhooks: Record<string, { post: Operation }>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: object };
};

const description =
  "Send a key as Authorization: Bearer KEY. Every answer is {success, data} or {success, error, code}. " +
  "Dates and slots are Dubai's, and timestamps are UTC. Amounts are AED, unless their name ends in Fils (100 to the dirham).";

const eventSummaries: Record<EventType, string> = {
  "order.created": "An order was booked",
  "order.status_changed": "An order moved to another stage",
  "order.paid": "A payment was received",
  "order.rated": "A customer rated an order",
  "order.complained": "A complaint was raised",
};

/** The integrators' API, described by the schemas that validate it. The dashboard's own routes are left out. */
export function openApiDocument(origin: string): Document {
  const paths: Document["paths"] = {};
  const sections = new Set<string>();
  for (const [name, route] of Object.entries<Route>(routes)) {
    if (!route.reference) continue;
    const { section, id, ...words } = route.reference;
    const [method, path] = methodAndPath(name.replace(/:(\w+)/g, "{$1}"));
    const operation = { operationId: id, ...words, tags: [section], ...contractOf(route) };
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
    sections.add(section);
  }
  return {
    openapi: "3.1.0",
    info: { title: "Hamper API", version: "1", description },
    servers: [{ url: origin }],
    tags: [...sections, "Webhooks"].map((name) => ({ name })),
    paths,
    webhooks: Object.fromEntries(eventTypes.map((type) => [type, { post: webhookOperation(type) }])),
    components: { schemas: namedSchemas(), securitySchemes: { apiKey: { type: "http", scheme: "bearer" } } },
  };
}

function webhookOperation(type: EventType): Operation {
  const headers = ["webhook-id", "webhook-timestamp", "webhook-signature"];
  return {
    operationId: type.replace(".", "_"),
    summary: eventSummaries[type],
    description: "Sent to your address, and signed to the Standard Webhooks specification.",
    tags: ["Webhooks"],
    security: [],
    parameters: headers.map((name) => ({ name, in: "header", required: true, schema: { type: "string" } })),
    requestBody: { required: true, content: json(jsonSchemaOf(payloadSchema(type), "output")) },
    responses: { "2XX": { description: "Received. Any other answer is retried." } },
  };
}
