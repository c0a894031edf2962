import { amountAsTyped } from "../money/typed-amount.ts";
import { categoriesOf, categoryNamed } from "./categories.ts";
import { garmentFinder } from "./find-garment.ts";
import { blankRow, inCategories, type PriceRow } from "./price-row.ts";
import { starterList } from "./starter-list.ts";

export type Started = { rows: PriceRow[]; garments: number; prices: number };

/** Fills only what is blank, and only under the services that the laundry has. */
export function addStarterList(rows: PriceRow[], serviceIds: string[], newId: () => string): Started {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const { find } = garmentFinder(rows);
  const known = categoriesOf(rows);
  let added = 0;

  for (const { garments, ...heading } of starterList) {
    const { category, categoryAr } = categoryNamed(heading.category, known);
    for (const { prices, ...garment } of garments) {
      const own = find({ ...garment, unit: "" });
      const row = own ?? { ...blankRow(newId()), ...garment };
      // A price by the square metre is no example for a carpet that the laundry prices by the piece.
      const gaps = Object.entries(prices)
        .filter(([id]) => serviceIds.includes(id) && !row.prices[id] && row.unit === garment.unit)
        .map(([id, aed]) => [id, amountAsTyped(aed * 100)]);
      if (!own && gaps.length === 0) continue;
      added += gaps.length;
      byId.set(row.id, {
        ...row,
        nameAr: row.nameAr || garment.nameAr,
        ...(!row.category && { category, categoryAr: categoryAr || heading.categoryAr }),
        prices: { ...row.prices, ...Object.fromEntries(gaps) },
        examples: { ...row.examples, ...Object.fromEntries(gaps) },
      });
    }
  }
  return { rows: inCategories([...byId.values()]), garments: byId.size - rows.length, prices: added };
}
