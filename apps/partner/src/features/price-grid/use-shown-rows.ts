import { categoriesOf } from "@hamper/domain/price-grid/categories";
import { blankRow, type PriceRow } from "@hamper/domain/price-grid/price-row";
import { matchesLoosely } from "@hamper/domain/search/loose-form";
import { randomId } from "@hamper/ui/random-id";
import { useMemo, useState } from "react";
import { usePricesSearch } from "./prices-search.ts";

/**
 * The rows that the search and the category leave, and a blank one to type the next garment in. A row is judged when
 * the filter changes, so it does not vanish while it is being edited.
 */
export function useShownRows(rows: PriceRow[]): PriceRow[] {
  const [{ search = "", category }] = usePricesSearch();
  const filter = JSON.stringify([search, category]);
  const [judged, setJudged] = useState({ filter: "", hidden: new Set<string>() });
  if (judged.filter !== filter) {
    const matches = (row: PriceRow): boolean =>
      (!category || row.category === category) &&
      (!search || matchesLoosely(search, [row.name, row.nameAr, row.category, row.categoryAr]));
    setJudged({ filter, hidden: new Set(rows.filter((row) => !matches(row)).map(({ id }) => id)) });
  }

  const [blankId, setBlankId] = useState(randomId);
  if (rows.some(({ id }) => id === blankId)) setBlankId(randomId());

  return useMemo(() => {
    const chosen = categoriesOf(rows).find((one) => one.category === category);
    return [...rows.filter(({ id }) => !judged.hidden.has(id)), { ...blankRow(blankId), ...chosen }];
  }, [rows, judged, blankId, category]);
}
