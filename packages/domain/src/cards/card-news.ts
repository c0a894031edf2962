import type { Order } from "../orders/order.ts";
import { isHandedOver } from "../orders/stages.ts";
import type { CardCharge, CardStanding, ChargeStatus } from "./card.ts";
import type { Stoppage } from "./card-troubles.ts";
import { payableFils } from "./charging.ts";

/** An open charge is under way only while Stripe can be used. Without a key, one that reached Stripe may have been paid. */
export function shownStatus(
  { status, stripeId }: { status: ChargeStatus; stripeId: string | null },
  hindrance: Stoppage | "disconnected" | null,
): CardCharge["status"] {
  if (status !== "open" || !hindrance) return status;
  return stripeId && hindrance !== "stripe_account_refused" ? "unknown" : "waiting";
}

/** What to say of an order's card payment. `willTry`: it has a saved card that has not been tried. `held`: a complaint says that the delivery never came. */
export function cardNews(
  order: Order,
  charges: Pick<CardCharge, "kind" | "status">[],
  { willTry, stopped, held }: { willTry: boolean; stopped: boolean; held: boolean },
): CardStanding["news"] {
  const isPayable = payableFils(order) > 0;
  if (order.stage === "cancelled" || (isHandedOver(order.stage) && !isPayable)) return null;
  if (charges.some(({ status }) => status === "unknown")) return "unknown";
  if (stopped) return willTry || isPayable ? "stopped" : null;
  const status = charges.findLast(({ kind }) => kind === "saved_card")?.status;
  if (status === "open") return "charging";
  if (status === "declined" || status === "authentication" || status === "refused") return status;
  if (!willTry) return null;
  return held ? "held" : "will_charge";
}
