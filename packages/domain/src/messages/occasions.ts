import { payableFils } from "../cards/charging.ts";
import type { ChatSide } from "../chat/chat.ts";
import { offeredLines } from "../orders/accept-quote.ts";
import { awaitsApproval, isRefused } from "../orders/approval.ts";
import { isUnverified } from "../orders/derived-flags.ts";
import type { EventName } from "../orders/history.ts";
import { undoGraceSeconds } from "../orders/moves.ts";
import type { Order } from "../orders/order.ts";
import { hasReached, isHandedOver, type Stage, stages, stagesBetween } from "../orders/stages.ts";
import { sumOfLines } from "../pricing/totals.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { isSameSlot, slotStart } from "../scheduling/slot.ts";
import { hourMs } from "../time/dubai-time.ts";
import type { MessageKind, OrderMessageKind, SpokenKind } from "./kinds.ts";

export const reminderLeadMs = 2 * hourMs;

/** After this long a silence, the laundry's next chat message is news of its own. */
const chatPauseMs = 6 * hourMs;

type Change = { event: EventName; before: Order | null; after: Order };

/** They put our own records right, and change nothing for the customer. */
const silentEvents: EventName[] = ["undo", "take_back", "carry_over", "mend_carry_over", "withdraw"];

const newsOfReaching: Partial<Record<Stage, OrderMessageKind>> = {
  confirmed: "accepted",
  pickup_started: "pickup_on_the_way",
  ready: "ready",
  out_for_delivery: "delivery_on_the_way",
};

const trueDuring: Record<SpokenKind, Stage[]> = {
  received: stagesBetween("new", "pickup_started"),
  quote: ["quote_sent"],
  accepted: stagesBetween("confirmed", "pickup_started"),
  rescheduled: stagesBetween("new", "out_for_delivery"),
  reminder: ["confirmed", "pickup_dispatched"],
  pickup_on_the_way: ["pickup_started"],
  approval: stagesBetween("confirmed", "ready"),
  payment_needed: stages.filter(isHandedOver),
  ready: ["ready", "out_for_delivery"],
  delivery_on_the_way: ["out_for_delivery"],
  missed: ["confirmed", "ready"],
  delivered: stages.filter(isHandedOver),
  cancelled: ["cancelled"],
  chat: stagesBetween("new", "cancelled"),
  new_link: stagesBetween("new", "cancelled"),
  correction: stagesBetween("new", "out_for_delivery"),
};

/** Anyone can type anyone's number, so an Unverified order is silent until staff accept it. */
export function mayBeMessaged(order: Order): boolean {
  return !isUnverified(order);
}

/** The one thing, if any, that a customer should hear of a change. */
export function messageAfter({ event, before, after }: Change): OrderMessageKind | null {
  if (!mayBeMessaged(after) && !(before && mayBeMessaged(before))) return null;
  if (silentEvents.includes(event)) return null;
  if (event === "accept_claim" && before) return messageAfterClaim(before, after);
  if (!before) return after.stage === "confirmed" ? "accepted" : "received";
  if (event === "send_quote" || (event === "edit" && hasNewOffer(before, after))) return "quote";
  if (awaitsApproval(after)) {
    if (!awaitsApproval(before) || sumOfLines(before.lines) !== sumOfLines(after.lines)) return "approval";
    // Once we hold the laundry nothing else matters, and "ready" would promise a delivery that is on hold.
    if (after.pickup.outcome) return null;
  }
  if (event === "approve_bill" && after.stage === "ready") return "ready";
  if (event === "fail_pickup" || event === "fail_delivery") return "missed";
  if (!isSameSlot(before.pickup, after.pickup) || !isSameSlot(before.delivery, after.delivery))
    return "rescheduled";

  if (after.stage === "cancelled") return before.stage === "cancelled" ? null : "cancelled";
  if (hasReached(before.stage, after.stage)) return null;
  if (isHandedOver(after.stage)) return isHandedOver(before.stage) ? null : "delivered";
  return newsOfReaching[after.stage] ?? null;
}

/** It happened some time ago, so only how the stop ended, or that it is back in its old slot, is news. */
function messageAfterClaim(before: Order, after: Order): OrderMessageKind | null {
  if (isHandedOver(after.stage)) return isHandedOver(before.stage) ? null : "delivered";
  if (after.flags.includes("needs_rescheduling"))
    return before.flags.includes("needs_rescheduling") ? null : "missed";
  const moved = legKinds.some((kind) => !after[kind].outcome && !isSameSlot(before[kind], after[kind]));
  return moved ? "rescheduled" : null;
}

function hasNewOffer(before: Order, after: Order): boolean {
  return after.stage === "quote_sent" && sumOfLines(offeredLines(before)) !== sumOfLines(offeredLines(after));
}

type ChatLine = { side: ChatSide; createdAt: Date };

/** The customer hears once of each run of the laundry's chat messages. A marketplace tells its customers itself. */
export function isChatNews(order: Order, line: ChatLine, previous: ChatLine | undefined): boolean {
  if (line.side !== "laundry" || order.source === "api" || !mayBeMessaged(order)) return false;
  return (
    previous?.side !== "laundry" || line.createdAt.getTime() - previous.createdAt.getTime() >= chatPauseMs
  );
}

/** Long enough for a move to be undone, for a customer in the chat to answer, or for a document to join an email. */
export function holdSeconds({ kind, eventId }: { kind: MessageKind; eventId: number | null }): number {
  if (eventId !== null) return undoGraceSeconds;
  return kind === "chat" ? 5 * 60 : 3;
}

/** A message can wait hours for its provider. "On the way" must not arrive after the driver has. */
export function isStillTrue(kind: SpokenKind, order: Order, now: Date): boolean {
  if (!trueDuring[kind].includes(order.stage)) return false;
  if (kind === "missed") return order.flags.includes("needs_rescheduling");
  if (kind === "approval") return awaitsApproval(order) && !isRefused(order);
  if (kind === "payment_needed") return payableFils(order) > 0;
  if (kind !== "reminder") return true;
  const waitMs = slotStart(order.pickup).getTime() - now.getTime();
  return waitMs > 0 && waitMs <= reminderLeadMs;
}

/** Whether taking a move back has made a message true that was not. */
export function isTrueAgain(kind: MessageKind, before: Order, after: Order, now: Date): boolean {
  return (
    isSpoken(kind) && mayBeMessaged(after) && isStillTrue(kind, after, now) && !isStillTrue(kind, before, now)
  );
}

function isSpoken(kind: MessageKind): kind is SpokenKind {
  return kind in trueDuring;
}

/** Someone who booked within an hour of the reminder's time needs no reminding. */
export function needsReminder(order: Order & { createdAt: Date }, now: Date): boolean {
  const noticeMs = slotStart(order.pickup).getTime() - order.createdAt.getTime();
  return isStillTrue("reminder", order, now) && noticeMs > reminderLeadMs + hourMs;
}
