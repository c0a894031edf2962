import { agreedTermsStand } from "./agreed-terms-stand.ts";
import { allocationsAddUp } from "./allocations-add-up.ts";
import { billsAddUp } from "./bills-add-up.ts";
import { billsStayPut } from "./bills-stay-put.ts";
import { cardsAgreeWithStripe } from "./cards-agree-with-stripe.ts";
import { changesAreHeard } from "./changes-are-heard.ts";
import { channelsApart } from "./channels-apart.ts";
import { channelsEarnTheirRate } from "./channels-earn-their-rate.ts";
import { countersRecount } from "./counters-recount.ts";
import { debitsEqualCredits } from "./debits-equal-credits.ts";
import { documentsAddUp } from "./documents-add-up.ts";
import { documentsStand } from "./documents-stand.ts";
import { funnelAgrees } from "./funnel-agrees.ts";
import { historyExplains } from "./history-explains.ts";
import type { Invariant } from "./invariant.ts";
import { keyedWritesOnce } from "./keyed-writes-once.ts";
import { laundriesApart } from "./laundries-apart.ts";
import { moneyCountsOnce } from "./money-counts-once.ts";
import { noFieldOverwritten } from "./no-field-overwritten.ts";
import { noServerError } from "./no-server-error.ts";
import { noSlotOversold } from "./no-slot-oversold.ts";
import { noTapDropped } from "./no-tap-dropped.ts";
import { oldOrdersAsEntered } from "./old-orders-as-entered.ts";
import { oneOrderPerIntention } from "./one-order-per-intention.ts";
import { ordersAreInvoiced } from "./orders-are-invoiced.ts";
import { ordersShowTheirMoney } from "./orders-show-their-money.ts";
import { pointsRecount } from "./points-recount.ts";
import { practiceLeavesNoTrace } from "./practice-leaves-no-trace.ts";
import { receivablesAreOwed } from "./receivables-are-owed.ts";
import { replacedLinksDie } from "./replaced-links-die.ts";
import { reportsAgree } from "./reports-agree.ts";
import { soldOnlyWhenOpen } from "./sold-only-when-open.ts";
import { speedsAsMet } from "./speeds-as-met.ts";
import { stopsOnOnePhone } from "./stops-on-one-phone.ts";
import { takenBackWhole } from "./taken-back-whole.ts";
import { totalsChain } from "./totals-chain.ts";

/** What must hold, whatever happens. A run stops at the first that does not. */
export const invariants: Record<string, Invariant> = {
  "no answer is a 500": noServerError,
  "no laundry sees another's": laundriesApart,
  "no channel sees another's order": channelsApart,
  "one order per intention": oneOrderPerIntention,
  "a keyed write happens once": keyedWritesOnce,
  "no slot is oversold": noSlotOversold,
  "a stop is sold only when the van runs": soldOnlyWhenOpen,
  "old orders are as they were entered": oldOrdersAsEntered,
  "practice leaves no trace": practiceLeavesNoTrace,
  "history explains every state": historyExplains,
  "a move taken back leaves the order as it was": takenBackWhole,
  "no field is silently overwritten": noFieldOverwritten,
  "a replaced link stays dead": replacedLinksDie,
  "no tap is dropped": noTapDropped,
  "a stop is on one phone, or listed with its reason": stopsOnOnePhone,
  "money counts once": moneyCountsOnce,
  "cards agree with Stripe": cardsAgreeWithStripe,
  "what was agreed stands": agreedTermsStand,
  "a speed is charged only if it was met": speedsAsMet,
  "bills stay put": billsStayPut,
  "bills add up": billsAddUp,
  "totals run from the price that was seen": totalsChain,
  "allocations add up": allocationsAddUp,
  "orders show their money": ordersShowTheirMoney,
  "documents are gapless and never change": documentsStand,
  "documents add up": documentsAddUp,
  "orders are invoiced": ordersAreInvoiced,
  "debits equal credits": debitsEqualCredits,
  "receivables equal what is owed": receivablesAreOwed,
  "channels earn their rate": channelsEarnTheirRate,
  "reports agree with the books": reportsAgree,
  "every change is heard": changesAreHeard,
  "counters equal a recount": countersRecount,
  "the funnel agrees with the orders": funnelAgrees,
  "points equal a recount": pointsRecount,
};
