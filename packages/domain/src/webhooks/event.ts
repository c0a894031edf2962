import { m } from "@hamper/messages";
import * as v from "valibot";
import { NamedChannel } from "../channels/channel.ts";
import { invoiceKinds } from "../invoices/invoice.ts";
import { stages, statuses } from "../orders/stages.ts";

export const eventTypes = [
  "order.created",
  "order.updated",
  "order.status_changed",
  "order.paid",
  "order.refunded",
  "order.rated",
  "order.complained",
  "invoice.issued",
] as const;
export type EventType = (typeof eventTypes)[number];

export const eventLabels: Record<EventType | "webhook.test", () => string> = {
  "order.created": m.hooks_event_created,
  "order.updated": m.hooks_event_updated,
  "order.status_changed": m.hooks_event_status_changed,
  "order.paid": m.hooks_event_paid,
  "order.refunded": m.hooks_event_refunded,
  "order.rated": m.hooks_event_rated,
  "order.complained": m.hooks_event_complained,
  "invoice.issued": m.hooks_event_invoice_issued,
  "webhook.test": m.hooks_event_test,
};

const OrderNames = v.object({
  order_id: v.string(),
  ref_no: v.string(),
  external_id: v.nullable(v.string()),
});
export type OrderNames = v.InferOutput<typeof OrderNames>;

/** The order as the event left it. */
const OrderFacts = v.object({
  ...OrderNames.entries,
  channel: v.nullable(NamedChannel),
  status: v.picklist(statuses),
  stage: v.picklist(stages),
  version: v.number(),
  total_amount: v.number(),
  balance_due: v.number(),
});
export type OrderFacts = v.InferOutput<typeof OrderFacts>;

const facts = OrderFacts.entries;
const money = { amount: v.number(), method: v.string(), test: v.optional(v.literal(true)) };

/** Events are stored and sent abroad, so nothing personal belongs here. */
const dataOf = {
  "order.created": OrderFacts,
  "order.updated": v.object({
    ...facts,
    changed: v.pipe(
      v.array(v.string()),
      v.description(
        "The order's fields that changed. An object's name is followed by its changed parts, as pickup_leg.technician.",
      ),
    ),
    taken_back: v.pipe(v.boolean(), v.description("The change reversed an earlier move.")),
  }),
  "order.status_changed": v.object({
    ...facts,
    previous_status: v.picklist(statuses),
    previous_stage: v.picklist(stages),
  }),
  "order.paid": v.object({ ...facts, ...money }),
  "order.refunded": v.object({
    ...facts,
    ...money,
    correction: v.pipe(v.boolean(), v.description("The record was wrong, and no money went back just now.")),
  }),
  "order.rated": v.object({ ...facts, stars: v.number() }),
  "order.complained": v.object({ ...facts, complaint_id: v.string(), reason: v.string() }),
  "invoice.issued": v.object({
    number: v.string(),
    kind: v.picklist(invoiceKinds),
    total_amount: v.pipe(v.number(), v.description("AED with VAT. A credit note's amounts are negative.")),
    vat_amount: v.number(),
    corrects: v.pipe(v.nullable(v.string()), v.description("For a credit note, its invoice's number.")),
    channel: v.pipe(
      v.nullable(NamedChannel),
      v.description("Null unless all of its orders are one channel's."),
    ),
    orders: v.pipe(
      v.array(v.object({ ...OrderNames.entries, amount: v.number() })),
      v.description("The orders that it covers, which may be none, each with its share of the total."),
    ),
  }),
} satisfies Record<EventType, v.GenericSchema>;

export type WebhookEvent = {
  [Type in EventType]: { type: Type; data: v.InferOutput<(typeof dataOf)[Type]> };
}[EventType];

/** The body that a receiver gets. */
export function payloadSchema(type: EventType): v.GenericSchema {
  return v.object({ type: v.literal(type), timestamp: v.string(), data: dataOf[type] });
}

const everyField: v.ObjectEntries = Object.assign({}, ...Object.values(dataOf).map(({ entries }) => entries));

/** An event of any type as it was stored, perhaps by a release that sent fewer fields. */
export const Payload = v.object({
  type: v.picklist([...eventTypes, "webhook.test"]),
  timestamp: v.string(),
  data: v.partial(v.object(everyField)),
});
export type Payload = v.InferOutput<typeof Payload>;
