import { isRecord } from "@hamper/domain/merging/same";
import { cellText, priceColumn } from "@hamper/domain/price-grid/cells";
import { nameOf, type PriceRow, pricesOf } from "@hamper/domain/price-grid/price-row";
import { m } from "@hamper/messages";
import type { DescribeClash } from "../../components/form/clash-notice.tsx";
import type { GridColumn } from "./grid-columns.ts";

/** A clash is over one cell, named as "rows.3.prices.clean-iron", or over a garment that one of the two removed. */
export function describeGridClash(rows: PriceRow[], columns: GridColumn[]): DescribeClash {
  const labelOf = (key: string): string =>
    columns.find((column) => column.key === key)?.label ?? m.grid_category_ar();
  return ({ field, mine, theirs }) => {
    const [, index, part, serviceId] = field.split(".");
    const row = (part ? rows[Number(index)] : (mine ?? theirs)) as PriceRow;
    const describe = (value: unknown): string => {
      if (isRecord(value))
        return pricesOf(row)
          .map(([id, price]) => `${labelOf(priceColumn(id))} ${price}`)
          .join("\n");
      if (!part) return m.clash_removed();
      if (part === "unit") return cellText({ ...row, unit: String(value) }, "unit");
      return value ? String(value) : serviceId ? m.grid_not_offered() : m.field_nothing();
    };
    const label = [nameOf(row), part && labelOf(serviceId ? priceColumn(serviceId) : part)];
    return { label: label.filter(Boolean).join(" · "), mine: describe(mine), theirs: describe(theirs) };
  };
}
