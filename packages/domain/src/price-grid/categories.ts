import { looseForm } from "../search/loose-form.ts";
import type { PriceRow } from "./price-row.ts";

export type Category = Pick<PriceRow, "category" | "categoryAr">;

export function categoriesOf(rows: Category[]): Category[] {
  const names = new Map<string, string>();
  for (const { category, categoryAr } of rows)
    if (category) names.set(category, names.get(category) || categoryAr);
  return [...names].map(([category, categoryAr]) => ({ category, categoryAr }));
}

/** The category that is already in use under this name, in either language and any spelling, or else a new one. */
export function categoryNamed(typed: string, known: Category[]): Category {
  const form = looseForm(typed);
  const isIt = ({ category, categoryAr }: Category): boolean =>
    looseForm(category) === form || looseForm(categoryAr) === form;
  return (form && known.find(isIt)) || { category: typed, categoryAr: "" };
}

/** Giving it the name of another joins the two. */
export function renameCategory(rows: PriceRow[], old: string, names: Category): PriceRow[] {
  const others = categoriesOf(rows).filter(({ category }) => category !== old);
  const { category, categoryAr } = categoryNamed(names.category, others);
  const joins = others.some((other) => other.category === category);
  const renamed = { category, categoryAr: (joins && categoryAr) || names.categoryAr };
  return rows.map((row) => ([old, category].includes(row.category) ? { ...row, ...renamed } : row));
}
