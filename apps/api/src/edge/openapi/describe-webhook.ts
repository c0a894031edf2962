import { type EventType, eventTypes, payloadSchema } from "@hamper/domain/webhooks/event";
import type { JsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import recorded from "./examples/recorded.json" with { type: "json" };
import { jsonSchemaOf } from "./json-schema.ts";
import type { Operation } from "./open-api.ts";

const summaries: Record<EventType, string> = {
  "order.created": "An order was booked",
  "order.updated": "Some of an order's fields changed",
  "order.status_changed": "An order moved to another stage",
  "order.paid": "A payment was received",
  "order.refunded": "A payment was refunded, or corrected downwards",
  "order.rated": "A customer rated an order",
  "order.complained": "A complaint was raised",
  "invoice.issued": "A tax invoice, a receipt or a credit note was issued",
};

const headers = ["webhook-id", "webhook-timestamp", "webhook-signature"];

/** The request that we send for an event, as an OpenAPI operation. */
export function describeWebhook(type: EventType): Operation {
  const example = (recorded.events as Record<string, object>)[type];
  const schema = jsonSchemaOf(payloadSchema(type), "output");
  return {
    operationId: type.replace(".", "_"),
    summary: summaries[type],
    description: "Sent to your address, and signed to the Standard Webhooks specification.",
    tags: ["Webhooks"],
    security: [],
    parameters: headers.map((name) => ({ name, in: "header", required: true, schema: { type: "string" } })),
    requestBody: { required: true, content: { "application/json": { schema, example } } },
    responses: { "2XX": { description: "Received. Any other answer is retried." } },
  };
}

/** Every event under one name, so that a generated type narrows by `type`. */
export function webhookEvent(): JsonSchema {
  const test = v.object({ type: v.literal("webhook.test"), timestamp: v.string(), data: v.object({}) });
  return {
    oneOf: [...eventTypes.map(payloadSchema), test].map((payload) => jsonSchemaOf(payload, "output")),
  };
}
