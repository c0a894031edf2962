import { m } from "@hamper/messages";
import { nameIn } from "../language/name-in.ts";
import { cellText } from "./cells.ts";
import type { NamedService } from "./price-columns.ts";
import { nameOf, type PriceRow } from "./price-row.ts";

const details = { nameAr: m.grid_name_ar, category: m.grid_category, categoryAr: m.grid_category_ar };

/** What a line of a file does: "Shirt · Clean & Iron 10.00 → 12.00 · Ironing only 7.00 (new)". */
export function describeLine(
  before: PriceRow | undefined,
  after: PriceRow,
  services: NamedService[],
): string {
  const prices = services.map((service) => {
    const [label, from, to = ""] = [nameIn(service), before?.prices[service.id], after.prices[service.id]];
    if (before && !from) return m.grid_value_new({ label, to });
    return from && from !== to ? m.grid_value_changed({ label, from, to }) : `${label} ${to}`;
  });
  const changed = (["nameAr", "category", "categoryAr"] as const).flatMap((detail) => {
    if (!before || before[detail] === after[detail]) return [];
    const [label, from, to] = [details[detail](), before[detail], after[detail]];
    return from ? m.grid_value_changed({ label, from, to: to || "–" }) : m.grid_value_new({ label, to });
  });
  const unit = after.unit === "piece" ? "" : cellText(after, "unit");
  const category = before ? "" : cellText(after, "category");
  return [nameOf(after), category, unit, ...prices, ...changed].filter(Boolean).join(" · ");
}
