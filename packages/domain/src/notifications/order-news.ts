import type { EventName } from "../orders/history.ts";
import type { Order } from "../orders/order.ts";
import type { Actor } from "../people/actor.ts";
import type { NotificationKind } from "./notification.ts";

type Change = { event: EventName; actor: Actor; before: Order | null; after: Order };

const byAnyone: Partial<Record<EventName, NotificationKind>> = {
  book: "new_booking",
  refuse_bill: "bill_refused",
  fail_pickup: "pickup_failed",
  fail_delivery: "delivery_failed",
  dispute_delivery: "delivery_disputed",
};

const byCustomer: Partial<Record<EventName, NotificationKind>> = {
  reschedule: "customer_rescheduled",
  accept_quote: "quote_accepted",
  decline_quote: "quote_declined",
  approve_bill: "bill_approved",
  remove_card: "card_removed",
  skip_repeat: "repeat_skipped",
  restore_repeat: "repeat_restored",
  stop_series: "series_stopped",
};

/** What the office should hear of a change to an order. Its own routine work is no news. */
export function orderNews({ event, actor, before, after }: Change): NotificationKind | undefined {
  if (event === "take_back" || event === "withdraw") return undefined;
  const gained = (has: (order: Order) => boolean): boolean => before !== null && !has(before) && has(after);
  if (gained(({ flags }) => flags.includes("bag_count_differs"))) return "bag_count_differs";

  // A marketplace's key speaks for its customers.
  if (actor.kind !== "customer" && actor.kind !== "api_key") return byAnyone[event];
  const cancelled = gained(({ stage }) => stage === "cancelled");
  return byAnyone[event] ?? byCustomer[event] ?? (cancelled ? "customer_cancelled" : undefined);
}
