import type { OrderedService } from "../catalogue/ordered-service.ts";
import { type SpeedRates, type StoredSpeed, speedOf, surchargePercent } from "../catalogue/speed.ts";
import { shareOf } from "../money/fils.ts";
import type { Adjustment, BillLine } from "./bill-line.ts";
import { uncountedServices } from "./customer-count.ts";
import { type Item, itemPriceFils } from "./item.ts";
import { isCovered, type Quote } from "./quote.ts";
import { sumOfLines, totalsOf } from "./totals.ts";
import { unitField } from "./unit.ts";
import { feeFor, minimumOf, type VanTerms } from "./van-charges.ts";

/** All that decides an order's bill. The rates are its own copies, as of the booking. */
export type Terms = VanTerms & {
  services: OrderedService[];
  items: Item[];
  quote: Quote | null;
  discount: { amountFils: number; reason: string } | null;
  /** The total is the final bill, no longer an estimate. */
  billed: boolean;
  express: boolean;
  expressPercent: number;
  sameDayPromise: StoredSpeed["sameDayPromise"];
  sameDay: SpeedRates["sameDay"];
  tipPercent: number;
};

/** Terms, and the bill that they came to when they were last priced. */
export type Priced = Terms & { lines: BillLine[] };

/** The one function that prices. Each line rounds once, and an estimate leaves out express and same day. */
export function priceBill(terms: Terms): BillLine[] {
  const { discount, tipPercent } = terms;
  const work = workLines(terms);
  const service = [...work, ...adjustment("minimum_order", Math.max(0, minimumOf(terms) - sumOfLines(work)))];
  service.push(
    ...adjustment("discount", -Math.min(discount?.amountFils ?? 0, sumOfLines(service)), discount?.reason),
  );
  const serviceFils = sumOfLines(service);
  return [
    ...service,
    ...speedLines(terms, serviceFils),
    ...adjustment("delivery_fee", feeFor(terms, sumOfLines(work))),
    ...adjustment("tip", shareOf(serviceFils, tipPercent, 100)),
  ];
}

/** For an action that has changed what the work is. Nothing else prices a stored bill again. */
export function repriced<Order extends Terms>(order: Order): Order & Priced {
  return { ...order, lines: priceBill(order) };
}

/** Changes the speed, and leaves every other line as it was priced. */
export function withPromise<Order extends Priced>(order: Order, promised: StoredSpeed): Order {
  const changed = { ...order, ...promised };
  if (speedOf(changed) === speedOf(order) && surchargePercent(changed) === surchargePercent(order))
    return changed;
  const others = order.lines.filter(({ kind }) => kind !== "express" && kind !== "same_day");
  const last = others.filter(({ kind }) => kind === "delivery_fee" || kind === "tip");
  const first = others.filter((line) => !last.includes(line));
  return { ...changed, lines: [...first, ...speedLines(changed, totalsOf(others).serviceFils), ...last] };
}

/** The accepted quote and what is charged on top of it, or else what was weighed and counted, or else the estimate. */
export function workLines({
  quote,
  items,
  services,
}: Pick<Terms, "quote" | "items" | "services">): BillLine[] {
  const work = [...items.map(itemLine), ...uncountedServices({ services, items }).map(serviceLine)];
  if (!quote?.accepted) return work;
  return [
    ...work
      .filter((line) => isCovered(quote, line))
      .map((line) => ({ ...line, unitPriceFils: null, amountFils: null })),
    ...adjustment("quote", quote.amountFils),
    ...work.filter((line) => !isCovered(quote, line)),
  ];
}

function speedLines(terms: Terms, serviceFils: number): BillLine[] {
  const speed = speedOf(terms);
  if (!terms.billed || speed === "standard") return [];
  return adjustment(speed, shareOf(serviceFils, surchargePercent(terms), 100));
}

function itemLine(item: Item): BillLine {
  const { id, name, nameAr, service, priceFils, unit, byWeight, quantity, note } = item;
  const amountFils = itemPriceFils(item);
  const measure = byWeight
    ? { quantity: null, grams: quantity, unitPriceFils: shareOf(amountFils, 1000, quantity) }
    : { quantity, grams: null, ...unitField(unit), unitPriceFils: priceFils };
  return { kind: "item", id, name, nameAr, ...(service && { service }), ...measure, amountFils, note };
}

function serviceLine({ id, name, nameAr = "", priceFils }: OrderedService): BillLine {
  return { kind: "service", id, name, nameAr, ...flat(priceFils), note: "" };
}

/** No line where there is nothing to add. */
function adjustment(kind: Adjustment, amountFils: number, note = ""): BillLine[] {
  return amountFils ? [{ kind, id: kind, name: "", nameAr: "", ...flat(amountFils), note }] : [];
}

function flat(amountFils: number): Pick<BillLine, "quantity" | "grams" | "unitPriceFils" | "amountFils"> {
  return { quantity: null, grams: null, unitPriceFils: amountFils, amountFils };
}
