import type { FileReading } from "@hamper/domain/importing/answer";
import type { ImportColumns } from "@hamper/domain/importing/columns";
import { type RowOutcome, refusedRow } from "@hamper/domain/importing/outcome";
import type { ImportRow, ImportTable } from "@hamper/domain/importing/table";
import { giveWay } from "../../platform/database/give-way.ts";

/** What one kind of file supplies: its columns, and what its rows mean. `Extra` is added to the answer. */
export type ImportKind<Extra = unknown> = ImportColumns & {
  /**
   * Gives each row its outcome, and unless this is a preview, saves. A row that is no record, such as a heading, needs
   * none. While a file has an open question, this previews an empty table. A `Refusal` refuses the whole file.
   */
  run: (table: ImportTable, run: ImportRun) => Promise<{ outcomes: RowOutcome[] } & Extra>;
  /** What to point out about the columns, such as one that looks wanted but is not used. */
  warn?: (columns: FileReading["columns"]) => string[];
};

type ImportRun = {
  preview: boolean;
  /** Lets other requests in between batches, and reports progress. It writes, so never use it in a transaction. */
  inBatches: <Item>(items: Item[], size: number) => AsyncIterable<Item[]>;
};

/** Reads rows in order, letting other requests in. A row for which `read` throws a `Refusal` is refused. */
export async function readRows<Row extends Pick<ImportRow, "line">, Value>(
  rows: Row[],
  read: (row: Row) => Value,
): Promise<{ values: Value[]; refused: RowOutcome[] }> {
  const values: Value[] = [];
  const refused: RowOutcome[] = [];
  for (const [index, row] of rows.entries()) {
    if (index % 100 === 0) await giveWay();
    try {
      values.push(read(row));
    } catch (error) {
      refused.push(refusedRow(row.line, error));
    }
  }
  return { values, refused };
}
