import { type EventType, payloadSchema } from "@hamper/domain/webhooks/event";
import { jsonSchemaOf } from "./json-schema.ts";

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
export function describeWebhook(type: EventType): object {
  const schema = jsonSchemaOf(payloadSchema(type), "output");
  return {
    operationId: type.replace(".", "_"),
    summary: summaries[type],
    description: "Sent to your address, and signed to the Standard Webhooks specification.",
    tags: ["Webhooks"],
    security: [],
    parameters: headers.map((name) => ({ name, in: "header", required: true, schema: { type: "string" } })),
    requestBody: { required: true, content: { "application/json": { schema } } },
    responses: { "2XX": { description: "Received. Any other answer is retried." } },
  };
}
