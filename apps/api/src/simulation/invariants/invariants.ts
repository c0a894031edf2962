import { billsAddUp } from "./bills-add-up.ts";
import { cardsAgreeWithStripe } from "./cards-agree-with-stripe.ts";
import { countersRecount } from "./counters-recount.ts";
import { documentsStand } from "./documents-stand.ts";
import { historyExplains } from "./history-explains.ts";
import type { Invariant } from "./invariant.ts";
import { laundriesApart } from "./laundries-apart.ts";
import { moneyCountsOnce } from "./money-counts-once.ts";
import { noServerError } from "./no-server-error.ts";
import { noSlotOversold } from "./no-slot-oversold.ts";
import { oneOrderPerIntention } from "./one-order-per-intention.ts";
import { pointsRecount } from "./points-recount.ts";

/** What must hold, whatever happens. A run stops at the first that does not. */
export const invariants: Record<string, Invariant> = {
  "no answer is a 500": noServerError,
  "no laundry sees another's": laundriesApart,
  "one order per intention": oneOrderPerIntention,
  "no slot is oversold": noSlotOversold,
  "history explains every state": historyExplains,
  "money counts once": moneyCountsOnce,
  "cards agree with Stripe": cardsAgreeWithStripe,
  "bills add up": billsAddUp,
  "documents are gapless and never change": documentsStand,
  "counters equal a recount": countersRecount,
  "points equal a recount": pointsRecount,
};
