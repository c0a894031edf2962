import { m } from "@hamper/messages";
import * as v from "valibot";
import { speedOf } from "../catalogue/speed.ts";
import { maxCommentLength, required, text } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { formatAed } from "../money/fils.ts";
import { linesOnShow, offeredLines } from "../orders/accept-quote.ts";
import type { Action } from "../orders/action.ts";
import { isRefused } from "../orders/approval.ts";
import { WrittenSlot } from "../orders/booking-request.ts";
import type { BookingSettings } from "../orders/booking-settings.ts";
import { ExpectedTotal } from "../orders/expected-price.ts";
import type { Order } from "../orders/order.ts";
import { askFor } from "../orders/shown-speed.ts";
import { hasReached, type Stage, stagesBetween } from "../orders/stages.ts";
import { speedPrices } from "../pricing/speed-prices.ts";
import { totalsOf } from "../pricing/totals.ts";
import { minimumOf } from "../pricing/van-charges.ts";
import { Refusal } from "../refusal.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { readSlot } from "../scheduling/read-slot.ts";
import { isSameSlot, type Slot, slotStart, workingDay } from "../scheduling/slot.ts";
import { earliestPickup, leavesEnoughTime } from "../scheduling/turnaround.ts";
import { sameDayOpenTo } from "./same-day-open-to.ts";
import { speedAfterMove } from "./speed-after-move.ts";

/** What the holder of an order's link may ask for. */
export const CustomerAction = v.variant("action", [
  // These three name the amount that was on screen, so that nobody agrees to one that they have not seen.
  v.object({ action: v.literal("approve_bill"), totalFils: ExpectedTotal }),
  v.object({
    action: v.literal("refuse_bill"),
    totalFils: v.optional(ExpectedTotal),
    note: required(text(maxCommentLength), m.reason_required),
  }),
  v.object({
    action: v.literal("accept_quote"),
    amountFils: Fils,
    totalFils: v.optional(ExpectedTotal),
  }),
  v.object({ action: v.picklist(["decline_quote", "confirm_delivery"]) }),
  v.object({ action: v.literal("cancel"), note: v.nullish(text(maxCommentLength), "") }),
  v.object({
    action: v.literal("reschedule"),
    pickupDetails: v.optional(WrittenSlot),
    deliveryDetails: v.optional(WrittenSlot),
    /** The price that was on screen, with any surcharge that the order will have. */
    expectedTotalFils: v.optional(ExpectedTotal),
  }),
]);
export type CustomerAction = v.InferOutput<typeof CustomerAction>;

/** Once a driver is on the way to a stop, only the office can change it. */
const lastStage = {
  cancel: "pickup_dispatched",
  move_pickup: "pickup_dispatched",
  move_delivery: "ready",
} as const;

export function customerMay(stage: Stage, change: keyof typeof lastStage): boolean {
  return stagesBetween("new", lastStage[change]).includes(stage);
}

/** The action that a customer's request stands for, if the stricter rules for customers allow it. */
export function actionFor(
  order: Order,
  request: CustomerAction,
  settings: BookingSettings,
  now: Date,
): Action {
  switch (request.action) {
    case "accept_quote":
      checkQuoteSeen(order, request);
      return { action: "accept_quote" };
    case "refuse_bill":
      // Said again, it is no note for the history.
      return isRefused(order) ? { ...request, note: "" } : request;
    case "cancel":
      if (!customerMay(order.stage, "cancel")) throw tooLate();
      return request;
    case "reschedule":
      return rescheduling(order, request, settings, now);
    default:
      return request;
  }
}

function checkQuoteSeen(
  order: Order,
  { amountFils, totalFils }: CustomerAction & { action: "accept_quote" },
): void {
  if (!order.quote) return;
  const isSameTotal = totalFils === undefined || totalFils === totalsOf(offeredLines(order)).totalFils;
  if (amountFils !== order.quote.amountFils || !isSameTotal)
    throw new Refusal("stale_version", m.link_quote_changed());
}

type Rescheduling = CustomerAction & { action: "reschedule" };

/** A request that names no price can raise it only to express, and only by an earlier delivery. */
function rescheduling(
  order: Order,
  { expectedTotalFils, ...request }: Rescheduling,
  settings: BookingSettings,
  now: Date,
): Action {
  const moved = newSlots(order, request, settings, now);
  const current = speedOf(order);
  const speed = speedAfterMove(order, current, moved);
  const prices = speedPrices(linesOnShow(order), { ...order, minimumOrderFils: minimumOf(order) });
  const totalFils = prices[speed];

  const isEarlierExpress = speed === "express" && workingDay(moved.delivery) < workingDay(order.delivery);
  const unseen =
    expectedTotalFils === undefined
      ? totalFils > prices[current] && !isEarlierExpress
      : expectedTotalFils !== totalFils;
  if (unseen) throw new Refusal("price_changed", m.link_move_price_changed({ amount: formatAed(totalFils) }));
  return { ...request, ...(speed !== current && askFor(speed)), note: "" };
}

function newSlots(
  order: Order,
  request: Rescheduling,
  settings: BookingSettings,
  now: Date,
): Record<LegKind, Slot> {
  const { pickupDetails, deliveryDetails } = request;
  if (!customerMay(order.stage, pickupDetails ? "move_pickup" : "move_delivery")) throw tooLate();
  if (order.delivery.mode === "counter") throw new Refusal("status_conflict", m.switch_ask_for_delivery());
  // Rescheduling clears the office's flag, so it must not leave a failed or closed pickup where it is.
  if (order.flags.includes("needs_rescheduling") && !order.pickup.outcome && !pickupDetails) {
    throw new Refusal("invalid", m.link_pickup_first(), "pickupDetails");
  }
  const pickup = pickupDetails ? readSlot("pickup", pickupDetails, settings, now) : order.pickup;
  const delivery = deliveryDetails
    ? readSlot("delivery", deliveryDetails, settings, now, pickup)
    : order.delivery;

  const deliveryTooSoon = !isSameSlot(delivery, order.delivery) && slotStart(delivery) < earliestPickup(now);
  const rushed =
    !hasReached(order.stage, "ready") &&
    !leavesEnoughTime(pickup, delivery, order.services, sameDayOpenTo(order, settings, now));
  if (deliveryTooSoon || rushed)
    throw new Refusal("too_soon", m.link_delivery_too_soon(), "deliveryDetails.date");
  return { pickup, delivery };
}

function tooLate(): Refusal {
  return new Refusal("status_conflict", m.link_too_late());
}
