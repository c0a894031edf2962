import { excerpt } from "../importing/sheet.ts";
import type { BlockLayout } from "./block-layout.ts";
import { categoriesOf } from "./categories.ts";
import { serviceOf } from "./cells.ts";
import { garmentFinder } from "./find-garment.ts";
import { rowWithListed, tidyListed } from "./listed-garment.ts";
import { type NamedService, serviceFinder } from "./price-columns.ts";
import { type PriceRow, pricesOf } from "./price-row.ts";
import { fileLines } from "./sheet-categories.ts";

type Target = { rows: PriceRow[]; services: NamedService[]; newId: () => string };

/** A garment that the block prices twice gets a second row, which the grid marks, so neither price is lost. */
export function pasteByName(
  { body, mapping }: BlockLayout,
  target: Target,
): { rows: PriceRow[]; leftOut: string[] } {
  const rows = new Map(target.rows.map((row) => [row.id, row]));
  const finder = garmentFinder(target.rows);
  const findService = serviceFinder(target.services);
  const keys = mapping.flatMap((key) => key ?? []);
  const lines = body
    .map((cells) => ({ text: (key: string): string => cells[mapping.indexOf(key)] ?? "" }))
    .filter(({ text }) => keys.some(text));
  const priced = new Set<string>();
  const leftOut = new Set<string>();
  let known = categoriesOf(target.rows);

  for (const line of fileLines(lines, keys)) {
    const prices: PriceRow["prices"] = {};
    for (const key of keys) {
      const serviceId = key === "price" ? findService(line.text("service")) : serviceOf(key);
      if (serviceId) prices[serviceId] = line.text(key);
      else if (key === "price" && line.text(key))
        leftOut.add(excerpt(line.text("service") || line.text("name")));
    }
    const { text } = line.garment;
    const details = { name: text("name"), nameAr: text("nameAr"), unit: line.text("unit") || text("unit") };
    const listed = tidyListed({ ...details, ...line.filedUnder, prices });
    const { before, after } = rowWithListed(listed, finder, known, target.newId);
    const isSecond = Object.entries(listed.prices).some(
      ([id, typed]) => priced.has(`${after.id} ${id}`) && typed !== before?.prices[id],
    );
    const row = isSecond ? { ...after, id: target.newId(), prices: listed.prices, entryIds: {} } : after;
    for (const [id] of pricesOf(listed)) priced.add(`${row.id} ${id}`);
    rows.set(row.id, row);
    if (!isSecond) finder.put(row);
    if (listed.category) known = categoriesOf([...known, row]);
  }
  return { rows: [...rows.values()], leftOut: [...leftOut] };
}
