import { chargeFils } from "../orders/balance.ts";
import type { Order } from "../orders/order.ts";
import { isHandedOver } from "../orders/stages.ts";
import { includedVatFils } from "../pricing/totals.ts";
import type { Invoice, InvoiceContent } from "./invoice.ts";
import type { InvoiceSettings } from "./invoice-for.ts";
import { invoiceFor } from "./invoice-for.ts";
import { type Bilingual, wording } from "./wording.ts";

/**
 * The next document that an order needs, if those already issued (oldest first) do not add up to its charge.
 * A handover that is undone or disputed leaves its invoice standing, since the next will usually match it.
 */
export function nextInvoice(
  order: Order,
  issued: Invoice[],
  settings: InvoiceSettings,
): InvoiceContent | undefined {
  const standing = standingInvoice(issued);
  if (order.stage === "cancelled") return standing && creditNote(standing, wording.cancellation, null);
  if (!isHandedOver(order.stage)) return undefined;

  const fresh = invoiceFor(order, settings);
  if (!standing) return fresh;
  if (amountsOf(fresh) !== amountsOf(standing.invoice))
    return creditNote(standing, wording.replacement, null);
  const charge = chargeFils(order);
  return charge < standing.fils ? creditNote(standing, wording.reduction, charge) : undefined;
}

type StandingInvoice = { invoice: Invoice; fils: number };

/** The invoice that has not been withdrawn, and what its credit notes have left of it. */
function standingInvoice(issued: Invoice[]): StandingInvoice | undefined {
  const invoice = issued.findLast(({ corrects }) => !corrects);
  const notes = issued.filter(({ corrects }) => corrects?.number === invoice?.number);
  if (!invoice || notes.some(({ corrects }) => corrects?.withdraws)) return undefined;
  return { invoice, fils: notes.reduce((left, { totalFils }) => left - totalFils, invoice.totalFils) };
}

/** Lowers an invoice to `toFils`, or withdraws it. The tip goes last, and VAT follows what is left, to the fils. */
function creditNote(
  { invoice, fils }: StandingInvoice,
  reason: Bilingual,
  toFils: number | null,
): InvoiceContent {
  const partsAt = (totalFils: number): { tipFils: number; vatFils: number } => {
    const tipFils = Math.min(invoice.tipFils, totalFils);
    return { tipFils, vatFils: invoice.supplier.trn ? includedVatFils({ totalFils, tipFils }) : 0 };
  };
  const [before, after] = [partsAt(fils), partsAt(toFils ?? 0)];
  const { number, supplier, company, suppliedOn } = invoice;
  const totalFils = fils - (toFils ?? 0);
  return {
    kind: "credit_note",
    supplier,
    company,
    suppliedOn,
    lines: [{ ...reason, quantity: null, grams: null, amountFils: totalFils }],
    totalFils,
    tipFils: before.tipFils - after.tipFils,
    vatFils: before.vatFils - after.vatFils,
    corrects: { number, standingFils: fils, withdraws: toFils === null },
  };
}

function amountsOf({ lines, tipFils }: InvoiceContent): string {
  return JSON.stringify([
    tipFils,
    lines.map(({ quantity, grams, amountFils }) => [quantity, grams, amountFils]),
  ]);
}
