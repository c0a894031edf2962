import { type Category, categoryNamed } from "./categories.ts";
import { tidyPrice } from "./cells.ts";
import type { Finder } from "./find-garment.ts";
import { blankRow, type PriceRow } from "./price-row.ts";
import { readUnit } from "./typed-unit.ts";

/** A garment as a file or a pasted block has it. A blank detail says nothing, and leaves the saved one alone. */
export type ListedGarment = Pick<PriceRow, "name" | "nameAr" | "category" | "categoryAr" | "unit" | "prices">;

/** Tidies the cells. With no unit of its own, a line may have one in a price: "12 per m²". */
export function tidyListed(listed: ListedGarment): ListedGarment {
  let unit = listed.unit && (readUnit(listed.unit) ?? listed.unit);
  const prices = Object.entries(listed.prices).map(([serviceId, typed]) => {
    const [, amount = "", per = ""] =
      /^(.{1,40}?)\s*(?:\/|per\s|(?=لل))\s*(\p{L}.{0,20})$/iu.exec(typed) ?? [];
    const said = per && /\p{N}/u.test(amount) ? readUnit(per) : undefined;
    unit ||= said ?? "";
    return [serviceId, tidyPrice(said && said === unit ? amount : typed)];
  });
  return { ...listed, unit, prices: Object.fromEntries(prices) };
}

/** The row for a line: the garment of that name with the line laid over it, or else a new one. */
export function rowWithListed(
  listed: ListedGarment,
  { find }: Finder,
  known: Category[],
  newId: () => string,
): { before: PriceRow | undefined; after: PriceRow } {
  const before = find(listed);
  const row = before ?? { ...blankRow(newId()), name: listed.name, unit: listed.unit || unitInName(listed) };
  const { category, categoryAr } = listed.category ? categoryNamed(listed.category, known) : row;
  const after = {
    ...row,
    nameAr: (listed.name || !before ? listed.nameAr : "") || row.nameAr,
    category,
    categoryAr: listed.categoryAr || (category === row.category && row.categoryAr) || categoryAr,
    prices: { ...row.prices, ...listed.prices },
  };
  return { before, after };
}

/** "Carpet (per sqm)", "Curtains per m²". */
function unitInName({ name, nameAr }: ListedGarment): string {
  const [, words = ""] = /(?:\(|\sper\s|\s?\/\s?)([^()/]{2,20})\)?$/i.exec(name || nameAr) ?? [];
  return readUnit(words) ?? "piece";
}
