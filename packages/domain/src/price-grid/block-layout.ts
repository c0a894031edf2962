import * as v from "valibot";
import { guesserFor, type Mapping } from "../importing/columns.ts";
import { findHeader } from "../importing/find-header.ts";
import { TypedAmount } from "../money/typed-amount.ts";
import { type ColumnKey, serviceOf, tidyPrice } from "./cells.ts";
import { type NamedService, priceColumns } from "./price-columns.ts";
import { readUnit } from "./typed-unit.ts";

/** `mapping` has a key of `priceColumns` for each of the block's columns, or null where it has no place. */
export type BlockLayout = {
  header: string[] | undefined;
  body: string[][];
  mapping: Mapping;
  /** Its lines find their garments by name, wherever it is pasted. */
  isNamed: boolean;
};

/** Goes by a block's headings if it has them, and otherwise by where it is pasted, from the column at `at`. */
export function layOutBlock(
  block: string[][],
  columns: ColumnKey[],
  at: number,
  services: NamedService[],
): BlockLayout {
  const kind = priceColumns(services);
  const firstPriced = block.findIndex((cells) => cells.some(isAmount));
  const top = block.slice(0, firstPriced < 0 ? 1 : firstPriced).map((cells, line) => ({ line, cells }));
  const { row } = findHeader(top, kind);
  if (row && block.length > row.line + 1) {
    const body = block.slice(row.line + 1);
    const mapping = guesserFor(kind.columns)(row.cells);
    // The corner above the names is often blank.
    if (!mapping[0] && !mapping.includes("name") && holdsNames(columnOf(body, 0))) mapping[0] = "name";
    // A plain "Price" is for the service at which it is pasted.
    const here = serviceOf(columns[at] ?? "") && !mapping.includes("service") ? columns[at] : undefined;
    const placed = mapping.map((key) =>
      key === "price" && !mapping.includes("service") ? (here ?? null) : key,
    );
    return {
      header: row.cells,
      body,
      mapping: placed,
      isNamed: placed.includes("name") || placed.includes("nameAr"),
    };
  }

  const [first = []] = block;
  const startsWithNames = at === 0 || (serviceOf(columns[at] ?? "") && holdsNames(columnOf(block, 0)));
  const isNamed = Boolean(startsWithNames) && block.length > 1 && first.length > 1;
  const mapping = isNamed
    ? namedMapping(block, columns.slice(Math.max(at, 1)))
    : first.map((_, position) => columns[at + position] ?? null);
  return { header: undefined, body: block, mapping, isNamed };
}

/** Names, Arabic names and units are known by sight. The other columns follow the grid's. */
function namedMapping(block: string[][], following: ColumnKey[]): Mapping {
  const mapping: Mapping = [];
  for (const position of block[0]?.keys() ?? []) {
    const cells = columnOf(block, position);
    const all = (test: (cell: string) => unknown): boolean => cells.length > 0 && cells.every(test);
    const isArabic = holdsNames(cells) && all((cell) => /^\P{L}*\p{Script=Arabic}/u.test(cell));
    const keys = [
      ...(position > 0 && all((cell) => /\p{L}/u.test(cell) && readUnit(cell)) ? ["unit"] : []),
      ...(isArabic ? ["nameAr"] : []),
      ...(position === 0 || (position === 1 && holdsNames(cells)) ? ["name"] : []),
      ...following,
    ];
    mapping.push(keys.find((key) => !mapping.includes(key)) ?? null);
  }
  return mapping;
}

function columnOf(block: string[][], position: number): string[] {
  return block.flatMap((cells) => cells[position] || []);
}

function holdsNames(cells: string[]): boolean {
  return cells.length > 0 && cells.every((cell) => /\p{L}/u.test(cell) && tidyPrice(cell) && !isAmount(cell));
}

function isAmount(cell: string): boolean {
  return v.is(TypedAmount, cell);
}
