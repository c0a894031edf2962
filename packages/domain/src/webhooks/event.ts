import { m } from "@hamper/messages";
import * as v from "valibot";
import { stages, statuses } from "../orders/stages.ts";

export const eventTypes = [
  "order.created",
  "order.status_changed",
  "order.paid",
  "order.rated",
  "order.complained",
] as const;
export type EventType = (typeof eventTypes)[number];

export const eventLabels: Record<EventType | "webhook.test", () => string> = {
  "order.created": m.hooks_event_created,
  "order.status_changed": m.hooks_event_status_changed,
  "order.paid": m.hooks_event_paid,
  "order.rated": m.hooks_event_rated,
  "order.complained": m.hooks_event_complained,
  "webhook.test": m.hooks_event_test,
};

/** The order as the event left it. Events are stored and sent abroad, so nothing personal belongs here. */
const OrderFacts = v.object({
  order_id: v.string(),
  ref_no: v.string(),
  status: v.picklist(statuses),
  stage: v.picklist(stages),
  version: v.number(),
  total_amount: v.number(),
  balance_due: v.number(),
});
export type OrderFacts = v.InferOutput<typeof OrderFacts>;

/** What each type of event adds to those facts. */
const particulars = {
  "order.created": v.object({}),
  "order.status_changed": v.object({
    previous_status: v.picklist(statuses),
    previous_stage: v.picklist(stages),
  }),
  "order.paid": v.object({ amount: v.number(), method: v.string(), test: v.optional(v.literal(true)) }),
  "order.rated": v.object({ stars: v.number() }),
  "order.complained": v.object({ complaint_id: v.string(), reason: v.string() }),
} satisfies Record<EventType, v.GenericSchema>;

export type OrderEvent = {
  [Type in EventType]: { type: Type } & v.InferOutput<(typeof particulars)[Type]>;
}[EventType];

/** The body that a receiver gets. */
export function payloadSchema(type: EventType): v.GenericSchema {
  const data = v.object({ ...OrderFacts.entries, ...particulars[type].entries });
  return v.object({ type: v.literal(type), timestamp: v.string(), data });
}

export const Payload = v.object({
  type: v.picklist([...eventTypes, "webhook.test"]),
  timestamp: v.string(),
  data: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});
export type Payload = v.InferOutput<typeof Payload>;
