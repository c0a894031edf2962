import { m } from "@hamper/messages";
import { formatPrice, toFils } from "../money/fils.ts";
import type { BookedOrder, CustomerOrder } from "./order-view.ts";
import { describeShownSlot } from "./shown-slot.ts";
import { hasReached } from "./stages.ts";

export type NextStep = { title: string; detail: string };

/** The order link does not say whether a phone was verified. */
type Awaited = Pick<
  CustomerOrder,
  "stage" | "quote" | "ask_above" | `${"pickup" | "delivery"}_${"date" | "time" | "evening"}`
> &
  Partial<Pick<BookedOrder, "flags">>;

/** What is still to come for a customer who has booked. */
export function nextSteps(order: Awaited, now: Date): NextStep[] {
  const { stage } = order;
  if (stage === "cancelled") return [];
  const steps = [
    !hasReached(stage, "confirmed") && acceptance(order),
    !hasReached(stage, "picked_up") && {
      title: m.shop_next_collect(),
      detail: describeShownSlot(order, "pickup", now),
    },
    !hasReached(stage, "ready") && { title: m.shop_next_clean(), detail: billing(order) },
    !hasReached(stage, "pending_confirmation") && {
      title: m.shop_next_deliver(),
      detail: describeShownSlot(order, "delivery", now),
    },
  ];
  return steps.filter((step) => step !== false);
}

function acceptance({ stage, quote, flags }: Awaited): NextStep {
  if (stage !== "new") {
    const isSent = stage === "quote_sent" && quote !== null;
    return {
      title: isSent ? m.shop_next_quote_sent() : m.shop_next_quote(),
      detail: m.shop_next_quote_detail(),
    };
  }
  const detail = flags?.includes("unverified")
    ? m.shop_next_accept_unverified()
    : m.shop_next_accept_detail();
  return { title: m.shop_next_accept(), detail };
}

function billing({ quote, ask_above }: Awaited): string {
  if (quote?.accepted) return m.shop_next_clean_quoted();
  if (ask_above === null) return m.shop_next_clean_detail();
  return m.shop_next_clean_ask({ amount: formatPrice(toFils(ask_above)) });
}
