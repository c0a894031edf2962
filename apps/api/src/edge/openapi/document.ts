import { may } from "@hamper/domain/people/roles";
import { type EventType, eventTypes, payloadSchema } from "@hamper/domain/webhooks/event";
import type { JsonSchema } from "@valibot/to-json-schema";
import { jsonSchemaOf, namedSchemas } from "./json-schema.ts";
import { contractOf, json, type Operation, type Route } from "./operation.ts";
import { summaries } from "./summaries.ts";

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
export function openApiDocument(routes: Route[], origin: string): Document {
  const listed = Object.entries(summaries).flatMap(([tag, section]) =>
    Object.entries(section).flatMap(([name, [operationId, summary, description]]) =>
      routes
        .filter((route) => nameOf(route) === name && (route.access === "public" || isForKeys(route)))
        .map((route) => ({ route, operationId, summary, description, tags: [tag] })),
    ),
  );
  const unlisted = routes
    .filter((route) => isForKeys(route) && !listed.some((entry) => entry.route === route))
    .map((route) => ({
      route,
      operationId: nameOf(route).replace(/\W+/g, "_"),
      summary: nameOf(route),
      tags: ["Other"],
    }));

  const paths: Document["paths"] = {};
  for (const { route, ...words } of [...listed, ...unlisted]) {
    paths[route.url] = {
      ...paths[route.url],
      [route.method.toLowerCase()]: { ...words, ...contractOf(route) },
    };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Hamper API", version: "1", description },
    servers: [{ url: origin }],
    tags: [...new Set([...listed, ...unlisted].flatMap(({ tags }) => tags)), "Webhooks"].map((name) => ({
      name,
    })),
    paths,
    webhooks: Object.fromEntries(eventTypes.map((type) => [type, { post: webhookOperation(type) }])),
    components: { schemas: namedSchemas(), securitySchemes: { apiKey: { type: "http", scheme: "bearer" } } },
  };
}

function nameOf({ method, url }: Route): string {
  return `${method} ${url}`;
}

function isForKeys({ access }: Route): boolean {
  return access !== "public" && access !== "entry" && access !== "signed" && may("api_key", access);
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
