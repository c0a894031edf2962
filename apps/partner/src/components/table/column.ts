import type { Cell, ColumnDef, RowData } from "@tanstack/react-table";
import type { ReactNode } from "react";
import type { ColumnLook, Features } from "./features.ts";
import type { SortValue } from "./sort-rows.ts";

/** The header is also the column's id, so no two in a table share one. `Key` is what its list can be sorted by. */
export type Column<Row, Key extends string = string> = ColumnLook & {
  header: string;
  cell: (row: Row) => ReactNode;
  sort?: Key;
  /** For a list that is held whole. Without it the screen asks the server for the sort, from `useSort`. */
  sortValue?: (row: Row) => SortValue;
};

export function defineColumn<Row extends RowData>({
  header,
  cell,
  ...meta
}: Column<Row>): ColumnDef<Features, Row> {
  return { header, meta, cell: ({ row }) => cell(row.original) };
}

/**
 * Screens make their columns afresh as they render. `FlexRender` would take each new `cell` for a new
 * component, and close the menu or dialog in it at every refresh.
 */
export function contentOf<Row extends RowData>(cell: Cell<Features, Row>): ReactNode {
  const content = cell.column.columnDef.cell;
  return typeof content === "function" ? content(cell.getContext()) : content;
}
