import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { Attribution } from "../attribution/attribution.ts";
import { LineView } from "../billing/line-view.ts";
import { flows } from "../catalogue/flow.ts";
import { SameDay } from "../catalogue/same-day.ts";
import { NamedChannel } from "../channels/channel.ts";
import { Company } from "../customers/contact.ts";
import { flags } from "./flags.ts";
import { handovers } from "./handover.ts";
import { legModes } from "./leg.ts";
import { legStatuses } from "./leg-status.ts";
import { frequencies, priorities, sources } from "./order.ts";
import { stages, statuses } from "./stages.ts";

const Timestamp = v.string();

const LegView = v.object({
  status: v.picklist(legStatuses),
  mode: v.picklist(legModes),
  attempt: v.number(),
  technician: v.nullable(v.object({ id: v.string(), name: v.string() })),
  arrived_at: v.nullable(Timestamp),
  finished_at: v.nullable(Timestamp),
  bag_count: v.nullable(v.number()),
});
export type LegView = v.InferOutput<typeof LegView>;

const QuoteView = v.object({
  amount: v.number(),
  note: v.string(),
  accepted: v.boolean(),
  /** While it awaits an answer: the whole bill that accepting it would make. */
  offer: v.nullable(v.object({ lines: v.array(LineView), total: v.number() })),
  /** Services that joined the order after it. While `on_top` is null, the price stays. */
  added: v.array(v.object({ id: v.string(), on_top: v.nullable(v.boolean()) })),
});

/** An order as the API reads it back. Amounts are AED, dates and times are Dubai's, timestamps are UTC. */
export const OrderView = v.object({
  id: v.string(),
  ref_no: v.string(),
  /** Its number in the old system, if it was carried over from one that gave it any. */
  ticket: v.nullable(v.string()),
  status: v.picklist(statuses),
  stage: v.picklist(stages),
  version: v.number(),
  customer_first_name: v.string(),
  customer_last_name: v.string(),
  customer_company: v.nullable(Company),
  customer_phone: v.string(),
  customer_email: v.string(),
  customer_comments: v.string(),
  address: v.nullable(Address),
  delivery_address: v.nullable(Address),
  /** As it was called when the address was written. */
  zone: v.nullable(v.object({ id: v.string(), name: v.string() })),
  services: v.array(v.object({ id: v.string(), name: v.string(), price: v.number() })),
  pickup_option: v.picklist(handovers),
  pickup_date: v.string(),
  pickup_time: v.string(),
  /** Only for a slot after midnight: the working day that it belongs to. */
  pickup_evening: v.nullable(v.string()),
  pickup_leg: LegView,
  delivery_option: v.picklist(handovers),
  delivery_date: v.string(),
  delivery_time: v.string(),
  delivery_evening: v.nullable(v.string()),
  delivery_leg: LegView,
  /** The last slot that the customer agreed to, if the laundry has since moved the delivery for its own sake. */
  agreed_delivery: v.nullable(
    v.object({ date: v.string(), time: v.string(), evening: v.optional(v.string()) }),
  ),
  express: v.boolean(),
  /** The laundry's rate as of the booking, whether or not the order is express. */
  express_percent: v.number(),
  same_day: v.boolean(),
  /** Likewise, and null if the laundry had no same-day service then. */
  same_day_terms: v.nullable(SameDay),
  quote: v.nullable(QuoteView),
  /** The lines that add up to `total_amount`. */
  amounts: v.object({
    services: v.number(),
    express: v.number(),
    same_day: v.number(),
    tip: v.number(),
    delivery_fee: v.number(),
  }),
  /** The same total, line by line. */
  lines: v.array(LineView),
  total_amount: v.number(),
  total_is_estimate: v.boolean(),
  /** The items among the lines are the customer's own count, from the booking. */
  counted_by_customer: v.boolean(),
  /** The laundry's minimum as of the booking. */
  minimum_order: v.number(),
  /** Work of at least this much is delivered free. Null if there is no fee, or it is never waived. */
  free_delivery_above: v.nullable(v.number()),
  /** The VAT within the total, and 0 without a TRN. A document's is final. */
  provisional_vat: v.number(),
  /** Payments less refunds. */
  amount_paid: v.number(),
  amount_credited: v.number(),
  /** Negative when a refund is due. */
  balance_due: v.number(),
  /** A bill above this holds the delivery until the customer approves it. */
  ask_above: v.nullable(v.number()),
  awaiting_approval: v.boolean(),
  /** The customer has said no to this total. It still awaits approval. */
  bill_refused: v.boolean(),
  /** The latest total that the customer approved, or accepted as a quote. */
  approved_amount: v.nullable(v.number()),
  flags: v.array(v.picklist(flags)),
  verified: v.boolean(),
  priority: v.picklist(priorities),
  practice: v.boolean(),
  flow: v.picklist(flows),
  source: v.picklist(sources),
  channel: v.nullable(NamedChannel),
  /** What the program that placed it calls it. */
  external_id: v.nullable(v.string()),
  attribution: v.nullable(Attribution),
  /** The one word for where it came from, which reports go by. */
  traffic_source: v.string(),
  frequency: v.picklist(frequencies),
  terms_version: v.nullable(v.number()),
  order_link: v.string(),
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type OrderView = v.InferOutput<typeof OrderView>;

/** All that a customer may be sent of an order. A field that the office gains stays out until it is named here. */
const CustomerFields = v.pick(OrderView, [
  "id",
  "ref_no",
  "ticket",
  "status",
  "stage",
  "version",
  "customer_first_name",
  "customer_last_name",
  "customer_company",
  "customer_phone",
  "customer_email",
  "customer_comments",
  "address",
  "delivery_address",
  "zone",
  "services",
  "pickup_option",
  "pickup_date",
  "pickup_time",
  "pickup_evening",
  "pickup_leg",
  "delivery_option",
  "delivery_date",
  "delivery_time",
  "delivery_evening",
  "delivery_leg",
  "agreed_delivery",
  "express",
  "express_percent",
  "same_day",
  "same_day_terms",
  "quote",
  "amounts",
  "lines",
  "total_amount",
  "total_is_estimate",
  "counted_by_customer",
  "minimum_order",
  "free_delivery_above",
  "provisional_vat",
  "amount_paid",
  "amount_credited",
  "balance_due",
  "ask_above",
  "awaiting_approval",
  "bill_refused",
  "approved_amount",
  "flags",
  "verified",
  "priority",
  "practice",
  "flow",
  "source",
  "channel",
  "external_id",
  "attribution",
  "traffic_source",
  "frequency",
  "terms_version",
  "order_link",
  "created_at",
  "updated_at",
]);

/** The answer to a booking, which anyone may make. */
export const BookedOrder = v.object({
  ...CustomerFields.entries,
  refNo: v.string(),
  /** Nothing was saved: this is the order that the same verified phone had just booked for the same slots. */
  alreadyBooked: v.optional(v.boolean()),
});
export type BookedOrder = v.InferOutput<typeof BookedOrder>;

/** The answer to a change. `eventId` names the move that it made, for `take_back`, and is null if it made none. */
export const ChangedOrder = v.object({
  success: v.literal(true),
  data: OrderView,
  eventId: v.nullable(v.number()),
});
export type ChangedOrder = v.InferOutput<typeof ChangedOrder>;

/** What the order link shows: less again, since a link is passed around. */
export const CustomerOrder = v.omit(CustomerFields, [
  "id",
  "flags",
  "verified",
  "priority",
  "source",
  "channel",
  "external_id",
  "attribution",
  "traffic_source",
]);
export type CustomerOrder = v.InferOutput<typeof CustomerOrder>;
