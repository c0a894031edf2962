import { m } from "@hamper/messages";
import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { AddedServices } from "../billing/added-services.ts";
import { Itemisation } from "../billing/itemisation.ts";
import { OfficeCustomerDetails } from "../customers/contact.ts";
import { Id, maxCommentLength, required, text, wholeNumber } from "../input/fields.ts";
import { Was } from "../merging/changes.ts";
import { Fils } from "../money/amount.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { askers } from "./agreed-delivery.ts";
import { SelectedServices, WrittenSlot } from "./booking-request.ts";
import { ExpectedTotal } from "./expected-price.ts";
import { raisedFlags } from "./flags.ts";
import { maxBags } from "./leg.ts";
import { priorities } from "./order.ts";
import { statuses } from "./stages.ts";

// Every action may carry a note for the history. Where an action needs a reason, the note is that reason.
const note = v.optional(text(maxCommentLength));
const reason = required(text(maxCommentLength), m.reason_required);
const leg = v.picklist(legKinds);
const expectedTotalFils = v.optional(
  v.pipe(
    ExpectedTotal,
    v.description(
      "What you expect the order to come to, or its quote if one awaits an answer. Another total is 409 price_changed.",
    ),
  ),
);

export const Reschedule = v.object({
  action: v.literal("reschedule"),
  pickupDetails: v.optional(WrittenSlot),
  deliveryDetails: v.optional(WrittenSlot),
  override: v.optional(v.boolean()),
  askedBy: v.optional(v.picklist(askers)),
  express: v.optional(v.boolean()),
  sameDay: v.optional(v.boolean()),
  was: v.optional(Was),
  note: reason,
});

/** Each part that it names is replaced whole. */
export const Edit = v.object({
  action: v.literal("edit"),
  customerDetails: v.optional(OfficeCustomerDetails),
  address: v.optional(Address),
  deliveryAddress: v.nullish(
    v.pipe(Address, v.description("Null sends the delivery back to address. The price stays.")),
  ),
  zoneRates: v.optional(
    v.pipe(
      v.boolean(),
      v.description(
        "Price the order by today's minimum and delivery fee at its address. Otherwise a new address leaves the price alone.",
      ),
    ),
  ),
  selectedServices: v.optional(SelectedServices),
  addedServices: v.optional(AddedServices),
  priority: v.optional(v.picklist(priorities)),
  expectedTotalFils,
  was: v.optional(v.never()),
  note,
});
export type Edit = v.InferOutput<typeof Edit>;

/** With `was`, the contact and the addresses need hold only the fields that change. */
const MergingEdit = v.object({
  ...Edit.entries,
  customerDetails: v.optional(v.partial(OfficeCustomerDetails)),
  address: v.optional(v.partial(Address)),
  deliveryAddress: v.nullish(v.partial(Address)),
  was: Was,
});

/** Everything that can be done to an order. */
export const Action = v.variant("action", [
  v.object({
    action: v.picklist([
      "accept",
      "request_quote",
      "accept_quote",
      "decline_quote",
      "dispatch_pickup",
      "start_pickup",
      "start_cleaning",
      "mark_ready",
      "dispatch_delivery",
      "confirm_delivery",
    ]),
    note,
  }),
  v.object({
    action: v.picklist(["reject", "cancel", "fail_pickup", "rework", "fail_delivery", "dispute_delivery"]),
    note: reason,
  }),
  v.object({ action: v.literal("send_quote"), amountFils: Fils, note }),
  v.object({
    action: v.picklist(["complete_pickup", "mark_delivered"]),
    bagCount: v.optional(wholeNumber(0, maxBags)),
    note,
  }),
  v.object({ action: v.literal("set_status"), status: v.picklist(statuses), note }),
  v.object({ action: v.literal("assign"), leg, technicianId: v.nullable(Id), note }),
  v.object({ action: v.literal("arrive"), leg, note }),
  Reschedule,
  v.variant("was", [Edit, MergingEdit]),
  v.object({
    action: v.literal("itemise"),
    ...Itemisation.entries,
    was: v.optional(Was),
    expectedTotalFils,
    note,
  }),
  v.object({ action: v.literal("approve_bill"), totalFils: ExpectedTotal, note }),
  v.object({ action: v.literal("refuse_bill"), totalFils: v.optional(ExpectedTotal), note: reason }),
  v.object({ action: v.literal("clear_flag"), flag: v.picklist(raisedFlags), note }),
  v.object({
    action: v.literal("take_back"),
    eventId: v.optional(
      v.pipe(
        wholeNumber(1, Number.MAX_SAFE_INTEGER),
        v.description(
          "The move to reverse, which must be the latest. Name it, and a repeat reverses nothing more.",
        ),
      ),
    ),
    override: v.optional(v.boolean()),
    note,
  }),
  v.object({ action: v.literal("note"), note: required(text(maxCommentLength)) }),
]);
export type Action = v.InferOutput<typeof Action>;
export type ActionInput = v.InferInput<typeof Action>;
/** All but `take_back`, which needs the order's history. */
export type ForwardAction = Exclude<Action, { action: "take_back" }>;
export type ActionOf<Name extends Action["action"]> = Action & { action: Name };
