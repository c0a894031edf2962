import { m } from "@hamper/messages";
import { maxCategoryLength, maxPriceListItems } from "../billing/price-list.ts";
import { amountCell, textCell, typedCell } from "../importing/cells.ts";
import { excerpt } from "../importing/sheet.ts";
import type { CellReader, ImportRow } from "../importing/table.ts";
import { maxNameLength } from "../input/fields.ts";
import { formatList } from "../language/format-list.ts";
import { formatNumber } from "../language/format-number.ts";
import { nameIn } from "../language/name-in.ts";
import { amountAsTyped } from "../money/typed-amount.ts";
import { Refusal } from "../refusal.ts";
import { sumOf } from "../sum-of.ts";
import { isFree, priceColumn } from "./cells.ts";
import { type ListedGarment, tidyListed } from "./listed-garment.ts";
import { isPriceKey, type NamedService, serviceFinder } from "./price-columns.ts";
import { pricesOf } from "./price-row.ts";
import type { Filed } from "./sheet-categories.ts";
import { TypedUnit } from "./typed-unit.ts";

export type PriceLine = ListedGarment & { line: number };

const asItIs: CellReader<string> = (text) => text;
const nameCell = textCell(maxNameLength);
const unitCell = typedCell(TypedUnit);

/** Reads a file's rows, of either shape, or refuses one with the reason. A price that is blank is left out. */
export function priceLineReader(
  services: NamedService[],
  keys: string[],
): (filed: Filed<ImportRow>) => PriceLine {
  const findService = serviceFinder(services);
  const names = formatList(services.map((service) => nameIn(service)));
  const serviceCell: CellReader<string> = (text) =>
    findService(text) ?? refuse(m.grid_service_unknown({ text: excerpt(text), names }));

  return (row) => {
    const { category, categoryAr } = row.filedUnder;
    const keyOf = new Map(services.map(({ id }): [string, string] => [id, priceColumn(id)]));
    if (row.text("price")) {
      if (!keys.includes("service")) refuse(m.grid_service_unsaid());
      keyOf.set(row.need("service", serviceCell), "price");
    }
    for (const key of ["category", "categoryAr"]) row.read(key, asItIs);
    if (
      Math.max(category.length, categoryAr.length) > maxCategoryLength ||
      /\?{2}/.test(category + categoryAr)
    )
      refuse(m.grid_category_unreadable({ text: excerpt(category), limit: maxCategoryLength }));

    const { garment } = row;
    const nameAr = garment.read("nameAr", nameCell) ?? "";
    const listed = tidyListed({
      name: nameAr ? (garment.read("name", nameCell) ?? "") : garment.need("name", nameCell),
      nameAr,
      category,
      categoryAr,
      unit: row.read("unit", unitCell) ?? garment.read("unit", unitCell) ?? "",
      prices: Object.fromEntries([...keyOf].map(([id, key]) => [id, row.read(key, asItIs) ?? ""])),
    });
    const prices = pricesOf(listed).flatMap(([id, typed]) => {
      const key = keyOf.get(id) ?? "";
      const fils = row.need(key, (_, context) => amountCell(typed, context));
      // Other systems, and formulas over empty cells, write 0 where a service is not offered.
      return fils > 0 || isFree(row.text(key)) ? [[id, amountAsTyped(fils)]] : [];
    });
    return { ...listed, line: row.line, prices: Object.fromEntries(prices) };
  };
}

/** A file that could never fit is refused whole, before any row is read. */
export function checkPriceCount(rows: ImportRow[], keys: string[]): void {
  const count = sumOf(
    keys.filter(isPriceKey),
    (key) => rows.filter((row) => /[1-9١-٩]/.test(row.text(key))).length,
  );
  if (count > maxPriceListItems)
    refuse(m.price_list_full({ limit: formatNumber(maxPriceListItems), count: formatNumber(count) }));
}

function refuse(reason: string): never {
  throw new Refusal("invalid", reason);
}
