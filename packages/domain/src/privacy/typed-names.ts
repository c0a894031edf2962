import type { PriceLists } from "../billing/rates.ts";
import type { InvoiceContent, InvoiceLine } from "../invoices/invoice.ts";
import type { Order } from "../orders/order.ts";
import type { Plan } from "../series/plan.ts";

// An API caller names a service that is not on offer, and the office names a one-off item. Either may name a person.
const otherService = { name: "Other service", nameAr: "خدمة أخرى" };
const otherItem = { name: "Other item", nameAr: "قطعة أخرى" };

type Work = Pick<Order, "services" | "items" | "lines" | "quote">;

export function withoutTypedNames({ services, items, lines, quote }: Work): Work {
  const asService = <Named extends { id: string }>(named: Named): Named => {
    const index = services.findIndex(({ id, unknown }) => unknown && id === named.id);
    return index < 0 ? named : { ...named, ...otherService, id: `other-${index + 1}` };
  };
  const asItem = <Named extends { id: string }>(named: Named): Named =>
    named.id ? named : { ...named, ...otherItem };
  return {
    services: services.map(asService),
    items: items.map(asItem),
    quote: quote?.added
      ? { ...quote, added: quote.added.map((one) => ({ ...one, id: asService(one).id })) }
      : quote,
    lines: lines.map((line) => (line.kind === "service" ? asService(line) : asItem(line))),
  };
}

export function planWithoutTypedNames(plan: Plan, { services }: Pick<PriceLists, "services">): Plan {
  return { ...plan, services: plan.services.filter(({ id }) => services.some((listed) => listed.id === id)) };
}

/**
 * A document's lines with no amount changed. It may show work that the order has since lost, so a name stays only
 * if it is known to be the laundry's. A tax invoice must go on describing the items that it charged for.
 */
export function linesWithoutTypedNames(
  { kind, lines }: Pick<InvoiceContent, "kind" | "lines">,
  { services, items }: Work,
  lists: PriceLists,
): InvoiceLine[] {
  const booked = [...services.filter(({ unknown }) => !unknown), ...items.filter(({ id }) => id)];
  const listed = new Set([...booked, ...lists.services, ...lists.priceList].map(({ name }) => name));
  return lines.map((line) => {
    if (kind === "credit_note" || listed.has(line.name)) return line;
    if (line.quantity !== null) return kind === "receipt" ? { ...line, ...otherItem } : line;
    // A service that is not on offer costs nothing by itself, which tells it from a fee or a discount.
    return line.grams === null && !line.amountFils
      ? { ...line, ...otherService, ...(line.id && { id: "other" }) }
      : line;
  });
}
