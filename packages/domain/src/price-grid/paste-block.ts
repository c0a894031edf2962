import { m } from "@hamper/messages";
import { maxPriceListItems } from "../billing/price-list.ts";
import { excerpt } from "../importing/sheet.ts";
import { formatNumber } from "../language/format-number.ts";
import { Refusal } from "../refusal.ts";
import { type BlockLayout, layOutBlock } from "./block-layout.ts";
import { readBlock } from "./block-text.ts";
import { type Category, categoriesOf } from "./categories.ts";
import { type ColumnKey, withCell } from "./cells.ts";
import { pasteByName } from "./paste-by-name.ts";
import type { NamedService } from "./price-columns.ts";
import { blankRow, type PriceRow } from "./price-row.ts";

export type PasteTarget = {
  rows: PriceRow[];
  /** The rows on the screen, from the selection's first one down. */
  below: PriceRow[];
  columns: ColumnKey[];
  /** The selection's first column, and its size. */
  at: number;
  width: number;
  height: number;
  services: NamedService[];
  newId: () => string;
};

/** `leftOut` names each column or service that has no place in the grid. */
export type Pasted = { rows: PriceRow[]; leftOut: string[] };

/** A block with names finds its garments and adds the rest. Any other lands where it is put, as in a spreadsheet. */
export function pasteBlock(text: string, target: PasteTarget): Pasted {
  if (text.split("\n", 2 * maxPriceListItems + 1).length > 2 * maxPriceListItems)
    throw new Refusal("too_large", m.grid_list_full({ limit: formatNumber(maxPriceListItems) }));
  const layout = layOutBlock(repeated(readBlock(text), target), target.columns, target.at, target.services);
  const { header, body, mapping } = layout;
  const leftOut = mapping.flatMap((key, position) => {
    const sample = body.find((cells) => cells[position])?.[position];
    const hasPlace = key && mapping.indexOf(key) === position && (layout.isNamed || isColumn(key, target));
    return sample && !hasPlace ? excerpt(header?.[position] || sample) : [];
  });
  const pasted = layout.isNamed
    ? pasteByName(layout, target)
    : { rows: pasteInPlace(layout, target), leftOut: [] };
  return { rows: pasted.rows, leftOut: [...leftOut, ...pasted.leftOut] };
}

/** One cell fills the selection, and one row is repeated down it. */
function repeated(block: string[][], { width, height }: PasteTarget): string[][] {
  const [row = []] = block;
  if (block.length > 1) return block;
  const cells = row.length === 1 ? Array.from({ length: width }, () => row[0] ?? "") : row;
  return Array.from({ length: height }, () => cells);
}

function pasteInPlace({ body, mapping }: BlockLayout, target: PasteTarget): PriceRow[] {
  const rows = new Map(target.rows.map((row) => [row.id, row]));
  let known: Category[] = categoriesOf(target.rows);
  for (const [index, cells] of body.entries()) {
    const existing = target.below[index];
    if (!existing && !cells.some(Boolean)) continue;
    let row = existing ?? blankRow(target.newId());
    for (const [position, key] of mapping.entries())
      if (key && isColumn(key, target) && mapping.indexOf(key) === position)
        row = withCell(row, key, cells[position] ?? "", known);
    if (mapping.includes("category")) known = categoriesOf([...known, row]);
    rows.set(row.id, row);
  }
  return [...rows.values()];
}

function isColumn(key: string, { columns }: PasteTarget): key is ColumnKey {
  return columns.some((column) => column === key);
}
