import type { RowData } from "@tanstack/react-table";
import type { Table } from "./features.ts";
import type { Sorting } from "./use-sorting.ts";

/** What the table and the cards both draw from. */
export type LayoutProps<Row extends RowData> = {
  table: Table<Row>;
  /** The ids of rows that only keep their place. */
  spent: Set<string>;
  sorting: Sorting;
  label: string;
  /** Names a row for people who cannot see it: its reference, say. */
  rowLabel: (row: Row) => string;
  /** A click anywhere on the row. For the keyboard, a cell holds a link to the same place. */
  onOpen?: (row: Row) => void;
};
