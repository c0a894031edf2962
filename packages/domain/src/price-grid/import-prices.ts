import { m } from "@hamper/messages";
import { maxPriceListItems, type PriceListItem } from "../billing/price-list.ts";
import type { RowOutcome } from "../importing/outcome.ts";
import { formatNumber } from "../language/format-number.ts";
import { nameIn } from "../language/name-in.ts";
import { isSame } from "../merging/same.ts";
import { categoriesOf } from "./categories.ts";
import { describeLine } from "./describe-line.ts";
import { entriesOf } from "./entries-of.ts";
import { garmentFinder } from "./find-garment.ts";
import { rowWithListed } from "./listed-garment.ts";
import type { NamedService } from "./price-columns.ts";
import { nameOf, type PriceRow, rowsOf } from "./price-row.ts";
import type { PriceLine } from "./read-price-line.ts";

export type ImportedPrices = { priceList: PriceListItem[]; outcomes: RowOutcome[] };

/** Adds and changes prices, and removes none. Where a file says two things the first counts, so a second run agrees. */
export function importPrices(
  saved: PriceListItem[],
  lines: PriceLine[],
  services: NamedService[],
): ImportedPrices {
  const rows = new Map(rowsOf(saved).map((row) => [row.id, row]));
  const finder = garmentFinder([...rows.values()]);
  const known = categoriesOf([...rows.values()]);
  const firstLines = new Map<string, number>();
  let count = saved.length;

  function contradiction(listed: PriceLine, row: PriceRow): string | undefined {
    for (const service of services) {
      const line = firstLines.get(`${row.id} ${service.id}`);
      const price = listed.prices[service.id];
      if (line && price && price !== row.prices[service.id])
        return m.grid_price_repeated({ name: nameOf(row), service: nameIn(service), line });
    }
  }

  const outcomes = lines.map((listed): RowOutcome => {
    const { line } = listed;
    const serviceIds = Object.keys(listed.prices);
    if (serviceIds.length === 0)
      return { line, outcome: "skipped", text: m.grid_line_unpriced({ name: nameOf(listed) }) };

    const { before, after: laid } = rowWithListed(listed, finder, known, () => `line:${line}`);
    const added = serviceIds.filter((id) => !before?.prices[id]).length;
    const reason =
      count + added > maxPriceListItems
        ? m.grid_list_full({ limit: formatNumber(maxPriceListItems) })
        : before && contradiction(listed, before);
    if (reason) return { line, outcome: "refused", text: reason };

    const after = { ...laid };
    for (const detail of ["nameAr", "category", "categoryAr"] as const) {
      const key = `${after.id} :${detail}`;
      if (before && firstLines.has(key)) after[detail] = before[detail];
      else if (listed[detail]) firstLines.set(key, line);
    }
    for (const key of serviceIds.map((id) => `${after.id} ${id}`))
      firstLines.set(key, firstLines.get(key) ?? line);
    count += added;
    rows.set(after.id, after);
    finder.put(after);
    if (after.category && !known.some(({ category }) => category === after.category))
      known.push(...categoriesOf([after]));

    const changed = added === serviceIds.length ? "added" : "changed";
    const text = describeLine(
      before,
      after,
      services.filter(({ id }) => serviceIds.includes(id)),
    );
    return { line, outcome: isSame(before, after) ? "present" : changed, text };
  });

  const changes = outcomes.some(({ outcome }) => outcome === "added" || outcome === "changed");
  return { priceList: changes ? entriesOf([...rows.values()], saved) : saved, outcomes };
}
