import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";
import * as v from "valibot";
import { nameIn } from "../language/name-in.ts";
import { toAed } from "../money/fils.ts";
import { type Adjustment, type BillLine, isAdjustment, lineKinds } from "../pricing/bill-line.ts";
import type { Rate } from "../pricing/item.ts";
import { units } from "../pricing/unit.ts";
import { formatQuantity } from "../pricing/unit-labels.ts";

type Language = { locale?: Locale };

const adjustmentLabels: Record<Adjustment, typeof m.tip> = {
  quote: m.bill_quote,
  minimum_order: m.bill_minimum_order,
  discount: m.bill_discount,
  express: m.express,
  same_day: m.same_day,
  delivery_fee: m.delivery_fee,
  tip: m.tip,
};

/** A line of the bill as the API reads it back. Amounts are AED, and null for work that a quote covers. */
export const LineView = v.object({
  kind: v.picklist(lineKinds),
  /** As `itemise` takes it, and blank for a one-off. A line that is not work has its kind again. */
  id: v.string(),
  name: v.string(),
  /** The service under which the price list has this item. */
  service: v.nullable(v.object({ id: v.string(), name: v.string() })),
  quantity: v.nullable(v.number()),
  /** What `quantity` counts or measures. */
  unit: v.nullable(v.picklist(units)),
  kg: v.nullable(v.number()),
  /** For a unit, for a kilogram on average, or else for the whole line. */
  unit_price: v.nullable(v.number()),
  amount: v.nullable(v.number()),
  note: v.string(),
});
export type LineView = v.InferOutput<typeof LineView>;

export function lineView(line: BillLine, language: Language = {}): LineView {
  const { kind, id, service, quantity, unit = "piece", grams, unitPriceFils, amountFils, note } = line;
  return {
    kind,
    id,
    name: isAdjustment(kind) ? adjustmentLabels[kind]({}, language) : nameIn(line, language.locale),
    service: service ? { id: service.id, name: nameIn(service, language.locale) } : null,
    quantity,
    unit: quantity === null ? null : unit,
    kg: grams && grams / 1000,
    unit_price: unitPriceFils && toAed(unitPriceFils),
    amount: amountFils && toAed(amountFils),
    note,
  };
}

/** "Shirt (Clean & Iron) × 3", "Wash & Fold, 10.5 kg", "Carpet, 7.5 m²", "Tip". */
export function describeLine(
  { service, quantity, unit, kg, ...line }: LineView,
  language?: Language,
): string {
  const name = service
    ? m.bill_under_service({ name: line.name, service: service.name }, language)
    : line.name;
  if (kg !== null) return m.bill_weighed({ name, kg }, language);
  if (quantity === null) return name;
  // A one-off such as "5 shirts, 2 kanduras" has counted itself.
  if (quantity === 1 && !line.id && /^\p{N}/u.test(name)) return name;
  if (!unit || unit === "piece") return m.bill_counted({ name, quantity }, language);
  return m.bill_measured({ name, measure: formatQuantity(quantity, unit, language) }, language);
}

/** What was weighed and counted, without the rest of the bill. */
export function describeItems(lines: LineView[], language?: Language): string[] {
  return lines.filter(({ kind }) => kind === "item").map((line) => describeLine(line, language));
}

/** "Shirt (Clean & Iron)", since another service may list a shirt too. */
export function describeRate(rate: Pick<Rate, "name" | "nameAr" | "service">): string {
  const name = nameIn(rate);
  return rate.service ? m.bill_under_service({ name, service: nameIn(rate.service) }) : name;
}
