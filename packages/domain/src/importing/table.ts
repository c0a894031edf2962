import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import type { IsoDate } from "../time/dubai-time.ts";
import { type ImportColumn, positionsOf } from "./columns.ts";
import type { LaidOut } from "./lay-out.ts";
import { excerpt } from "./sheet.ts";
import type { DateOrder } from "./written-date.ts";

export type CellContext = { today: IsoDate; dateOrder?: DateOrder; isWorkbook?: boolean };

/** Turns a cell that is not blank into a value, or throws a `Refusal` that says what is wrong with it. */
export type CellReader<Value> = (text: string, context: CellContext) => Value;

/** One of a file's rows, by the keys of its columns. A `Refusal` from `read` or `need` names the column. */
export type ImportRow = {
  line: number;
  /** Blank where the file has no such column. It never throws. */
  text: (key: string) => string;
  /** Undefined for a blank cell. */
  read: <Value>(key: string, reader: CellReader<Value>) => Value | undefined;
  /** Refuses a blank cell. */
  need: <Value>(key: string, reader: CellReader<Value>) => Value;
};

/** The rows in the file's order, and the keys that it has a column for. */
export type ImportTable = { keys: string[]; rows: ImportRow[] };

export function tableOf(
  { layout, rows }: LaidOut,
  columns: ImportColumn[],
  context: CellContext,
): ImportTable {
  const { header, mapping, separator } = layout;
  const positions = positionsOf(columns, header?.cells ?? [], mapping);
  const labelOf = (key: string): string => columns.find((column) => column.key === key)?.label ?? key;
  const textOf = (cells: string[], key: string): string =>
    cells[positions.get(key)?.find((position) => cells[position]) ?? -1] ?? "";

  function readCell<Value>(cells: string[], key: string, reader: CellReader<Value>): Value | undefined {
    // A separator that was not quoted has moved every later cell along.
    if (separator && header && cells.length > header.cells.length)
      throw new Refusal("invalid", m.import_extra_cells({ separator }));
    const text = textOf(cells, key);
    try {
      if (/^#(N\/A|[A-Z/0]+[!?]|#+)$/.test(text))
        throw new Refusal("invalid", m.import_formula_error({ text }));
      // Excel's plain CSV writes a question mark for each letter that its encoding lacks.
      if (/(^|[\s(,-])\?{2,}($|[\s),-])/.test(text))
        throw new Refusal("invalid", m.import_letters_lost({ text: excerpt(text) }));
      return text ? reader(text, context) : undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal("invalid", m.import_in_column({ column: labelOf(key), problem: error.message }));
    }
  }

  function missing(key: string): never {
    throw new Refusal("invalid", m.import_cell_missing({ column: labelOf(key) }));
  }

  return {
    keys: [...new Set(mapping.flatMap((key) => key ?? []))],
    rows: rows.map(({ line, cells }) => ({
      line,
      text: (key) => textOf(cells, key),
      read: (key, reader) => readCell(cells, key, reader),
      need: (key, reader) => readCell(cells, key, reader) ?? missing(key),
    })),
  };
}
