import { m } from "@hamper/messages";
import type { Order } from "../orders/order.ts";
import { hasReached } from "../orders/stages.ts";
import { dayMs } from "../time/dubai-time.ts";

export const ratingWindowDays = 14;

/**
 * Why an order cannot be rated now, if it cannot. The days count from the handover, but rating waits
 * for the delivery to be confirmed: until then it can still be disputed.
 */
export function whyNotRatable({ stage, delivery, practice }: Order, now: Date): string | undefined {
  if (practice) return m.practice_not_possible();
  if (!hasReached(stage, "delivered") || !delivery.finishedAt) return m.rating_not_delivered();
  const closed = now.getTime() - delivery.finishedAt.getTime() >= ratingWindowDays * dayMs;
  return closed ? m.rating_too_late({ days: ratingWindowDays }) : undefined;
}

/** A rating counts for whoever drove the pickup or the delivery, and once for someone who drove both. */
export function ratedTechnicianIds({ pickup, delivery }: Order): string[] {
  return [...new Set([pickup, delivery].flatMap((leg) => leg.technicianId ?? []))];
}
