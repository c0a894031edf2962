import type { ReactNode } from "react";
import type { Selection } from "./use-selection.ts";

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  /** On a card the column is a labelled line, unless it has one of these places. */
  card?: "title" | "corner" | "footer" | "hidden";
  align?: "end";
  hideHeader?: boolean;
  /** For the table's header and cells alike, such as a width. */
  className?: string;
};

export type TableProps<Row> = {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** Names a row for people who cannot see it: its reference, say. */
  rowLabel: (row: Row) => string;
  /** A click anywhere on the row. For the keyboard, a cell holds a link to the same place. */
  onOpen?: (row: Row) => void;
  selection?: Selection;
};
