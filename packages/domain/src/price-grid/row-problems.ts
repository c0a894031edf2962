import { m } from "@hamper/messages";
import * as v from "valibot";
import { PriceListItem } from "../billing/price-list.ts";
import { problemsOf } from "../input/parse-input.ts";
import { TypedAmount } from "../money/typed-amount.ts";
import { type ColumnKey, priceColumn } from "./cells.ts";
import { keyOf, nameOf, type PriceRow, pricesOf } from "./price-row.ts";
import { TypedUnit } from "./typed-unit.ts";

export type RowProblems = Partial<Record<ColumnKey, string>>;

const Details = v.object({
  ...v.pick(PriceListItem, ["name", "nameAr", "category", "categoryAr"]).entries,
  unit: TypedUnit,
});

/** Why each cell of a row cannot be saved. */
function rowProblems(row: PriceRow): RowProblems {
  const { categoryAr, ...details } = problemsOf(Details, { ...row, name: nameOf(row) });
  const problems: RowProblems = { ...(categoryAr && { category: categoryAr }), ...details };
  if (!nameOf(row)) problems.name = m.grid_name_needed();
  else if (isUnpriced(row)) problems.name ??= m.grid_price_needed();
  for (const [serviceId, typed] of pricesOf(row)) {
    const problem = problemsOf(TypedAmount, typed)[""];
    if (problem) problems[priceColumn(serviceId)] = problem;
  }
  return problems;
}

/** The list holds prices, so a garment with none could not be kept. */
export function isUnpriced(row: PriceRow): boolean {
  return pricesOf(row).length === 0;
}

/** By row id. Only `edited` rows are judged, so that nothing which is already saved stands in the way. */
export function gridProblems(
  rows: PriceRow[],
  edited: PriceRow[],
  saved: Map<string, PriceRow>,
): Map<string, RowProblems> {
  if (edited.length === 0) return new Map();
  const counts = new Map<string, number>();
  for (const key of rows.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const problems = edited.map((row): [string, RowProblems] => {
    const earlier = saved.get(row.id);
    const isNewName = nameOf(row) !== "" && (!earlier || keyOf(earlier) !== keyOf(row));
    const isRepeated = isNewName && counts.get(keyOf(row)) !== 1;
    return [row.id, { ...rowProblems(row), ...(isRepeated && { name: m.grid_name_repeated() }) }];
  });
  return new Map(problems.filter(([, found]) => Object.keys(found).length > 0));
}
