import { speedOf } from "../catalogue/speed.ts";
import { chargeFils } from "../orders/balance.ts";
import type { EventName } from "../orders/history.ts";
import type { Order } from "../orders/order.ts";
import { isHandedOver } from "../orders/stages.ts";
import { totalsOf } from "../pricing/totals.ts";
import { dubaiDate } from "../time/dubai-time.ts";
import { excessOf, isNothing, type Parts, partsOf } from "./amounts.ts";
import { reduction, withdrawal } from "./credit-note.ts";
import { type Draft, headingFor, type InvoiceSettings, invoiceFor } from "./invoice-for.ts";
import { linesOfAdvance, linesOfRest } from "./invoice-lines.ts";
import { isSameCompany, withdrawMisnamed, withdrawOutdated } from "./outdated.ts";
import { type Issued, invoiced, type Standing, standingFor } from "./standing.ts";
import { wording } from "./wording.ts";

type Invoiced = Order & { id: string };

/** `at` is when the change happened, which for a tap made with no signal is before its document is issued. */
type Circumstances = { settings: InvoiceSettings; at: Date };

/** What can call for a document. No other change looks at an order's documents, so none can reissue an old one. */
export type Occasion =
  | "handover"
  | "handover_corrected"
  | "handover_taken_back"
  | "credit"
  | "credit_corrected"
  | "company_corrected"
  | "cancellation"
  | "payment_ahead"
  | "refund_ahead"
  | "payment_corrected";

export function occasionOf(before: Order, after: Order, event?: EventName): Occasion | undefined {
  if (after.stage === "cancelled") return before.stage === "cancelled" ? undefined : "cancellation";
  if (!isSameCompany(before.contact.company, after.contact.company)) return "company_corrected";
  if (isHandedOver(after.stage)) {
    if (!isHandedOver(before.stage)) return "handover";
    if (dayOf(after) !== dayOf(before) || speedOf(after) !== speedOf(before)) return "handover_corrected";
    if (after.creditedFils < before.creditedFils) return "credit_corrected";
    if (after.openingFils !== before.openingFils) {
      const isGivenBack = event === "refund" && ownChargeFils(after) <= ownChargeFils(before);
      return isGivenBack ? "credit" : "handover_corrected";
    }
    return after.creditedFils > before.creditedFils ? "credit" : undefined;
  }
  // A disputed handover did happen, and another attempt follows it.
  const isMistake = event === "take_back" || event === "accept_claim";
  if (isHandedOver(before.stage) && (isMistake || after.delivery.attempt === before.delivery.attempt))
    return "handover_taken_back";
  if (before.stage === "cancelled") return "payment_ahead";
  const moreFils = ownPaidFils(after) - ownPaidFils(before);
  if (moreFils === 0) return after.openingFils < before.openingFils ? "payment_ahead" : undefined;
  if (moreFils > 0) return "payment_ahead";
  return event === "correct_entry" ? "payment_corrected" : "refund_ahead";
}

/** The next document that an occasion calls for, given those already issued. Ask again until there is none. */
export function nextInvoice(
  occasion: Occasion,
  order: Invoiced,
  issued: Issued[],
  circumstances: Circumstances,
): Draft | undefined {
  if (order.practice) return undefined;
  const standing = standingFor(order.id, issued);
  // A handover that is disputed leaves its invoice standing, since the next will usually match it.
  const final = standing.find(({ invoice }) => !invoice.advance);
  switch (occasion) {
    case "cancellation": {
      const newest = standing.at(-1);
      return newest && withdrawal(newest, wording.cancellation);
    }
    case "company_corrected":
      return withdrawMisnamed(standing, order) ?? reissue(order, standing, issued, circumstances);
    case "credit":
      return reduction(standing, charged(order), wording.reduction);
    case "handover_corrected":
      return final && final.invoice.suppliedOn !== dayOf(order)
        ? withdrawal(final, wording.otherDay)
        : nextInvoice("handover", order, issued, circumstances);
    case "credit_corrected":
    case "handover":
      return (
        withdrawOutdated(standing, order) ??
        withdrawOvercredited(final, standing, order) ??
        reduction(standing, billed(order), wording.lowerBill) ??
        (final ? undefined : remainder(order, standing, circumstances.settings)) ??
        reduction(standing, charged(order), wording.reduction)
      );
    case "handover_taken_back":
      if (final) return withdrawal(final, wording.mistake);
      return (
        reduction(standing, taxedFirst(ownPaidFils(order), invoiced(standing)), wording.paymentMistaken) ??
        advance(order, standing, circumstances)
      );
    case "payment_ahead":
      return withdrawOutdated(standing, order) ?? advance(order, standing, circumstances);
    case "refund_ahead":
    case "payment_corrected": {
      const reason = occasion === "refund_ahead" ? wording.advanceRefunded : wording.paymentMistaken;
      return final
        ? undefined
        : reduction(standing, taxedFirst(ownPaidFils(order), invoiced(standing)), reason);
    }
  }
}

/** A credit note cannot be undone, so an invoice that a mistaken one lowered is withdrawn, and issued afresh. */
function withdrawOvercredited(
  final: Standing | undefined,
  standing: Standing[],
  order: Order,
): Draft | undefined {
  const isShort = !isNothing(excessOf(charged(order), invoiced(standing)));
  return final && isShort ? withdrawal(final, wording.creditMistaken) : undefined;
}

/** What was just withdrawn, under the right name. A supply that bore no VAT gains none, and one that did keeps it. */
function reissue(
  order: Invoiced,
  standing: Standing[],
  issued: Issued[],
  { settings, at }: Circumstances,
): Draft | undefined {
  const supplier = issued.findLast(({ corrects }) => !corrects)?.supplier;
  if (!supplier) return undefined;
  const asThen = { ...settings, trn: supplier.trn && (settings.trn || supplier.trn) };
  if (!isHandedOver(order.stage)) return advance(order, standing, { settings: asThen, at });
  const rest = standing.every(({ invoice }) => invoice.advance)
    ? remainder(order, standing, asThen)
    : undefined;
  return rest ?? reduction(standing, charged(order), wording.reduction);
}

/** The whole bill, less what was invoiced ahead. There is none if that, or the opening balance, was all of it. */
function remainder(order: Invoiced, standing: Standing[], settings: InvoiceSettings): Draft | undefined {
  const ahead = invoiced(standing);
  if ((standing.length > 0 || order.openingFils > 0) && isNothing(excessOf(charged(order), ahead)))
    return undefined;
  const lines = linesOfRest(order, standing);
  const heading = headingFor(order, dayOf(order));
  return invoiceFor([{ orderId: order.id, lines }], heading, settings);
}

/** VAT is due on payment. One that settles the bill shows the bill. */
function advance(order: Invoiced, standing: Standing[], { settings, at }: Circumstances): Draft | undefined {
  const ahead = invoiced(standing);
  const newFils = Math.min(ownPaidFils(order), ownChargeFils(order)) - ahead.taxedFils - ahead.tipFils;
  if (newFils <= 0) return undefined;
  const rest = excessOf(billed(order), ahead);
  const lines =
    newFils === rest.taxedFils + rest.tipFils
      ? linesOfRest(order, standing)
      : linesOfAdvance(taxedFirst(newFils, rest));
  const heading = { ...headingFor(order, dubaiDate(at)), advance: true as const };
  return invoiceFor([{ orderId: order.id, lines }], heading, settings);
}

function dayOf({ delivery: { finishedAt, date } }: Order): string {
  return finishedAt ? dubaiDate(finishedAt) : date;
}

/** Here and below, what the opening balance pays for is left out: no document of ours is for it. */
function billed({ lines, openingFils }: Order): Parts {
  const { totalFils, tipFils } = totalsOf(lines);
  return partsOf({ totalFils: Math.max(0, totalFils - openingFils), tipFils });
}

function ownChargeFils(order: Order): number {
  return Math.max(0, chargeFils(order) - order.openingFils);
}

function ownPaidFils({ paidFils, openingFils }: Order): number {
  return paidFils - openingFils;
}

/** The bill less its credits, which reach the tip last. */
function charged(order: Order): Parts {
  const totalFils = ownChargeFils(order);
  return partsOf({ totalFils, tipFils: Math.min(totalFils, billed(order).tipFils) });
}

/** Money pays for the work before the tip. */
function taxedFirst(fils: number, { taxedFils }: Parts): Parts {
  return { taxedFils: Math.min(fils, taxedFils), tipFils: Math.max(0, fils - taxedFils) };
}
