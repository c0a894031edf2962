import {
  createPaginatedRowModel,
  metaHelper,
  type ReactTable,
  type RowData,
  type Row as RowOf,
  rowPaginationFeature,
  rowSelectionFeature,
  tableFeatures,
} from "@tanstack/react-table";

/** How a column is laid out. */
export type ColumnLook = {
  /** On a card the column is a labelled line, unless it has one of these places. */
  card?: "title" | "corner" | "footer" | "hidden";
  align?: "end";
  hideHeader?: boolean;
  /** The key in the address that sorts by it. */
  sort?: string;
  /** In a table that does not fit, it moves under the column that sorts by `under`. Those of turn 1 go first. */
  fold?: { under: string; turn: number };
  /** For the table's header and cells alike, such as a width. */
  className?: string;
};

/** The parts of TanStack Table that our tables use. Rows reach it sorted and filtered. */
export const features = tableFeatures({
  rowPaginationFeature,
  rowSelectionFeature,
  paginatedRowModel: createPaginatedRowModel(),
  columnMeta: metaHelper<ColumnLook>(),
});

export type Features = typeof features;
export type Table<Row extends RowData> = ReactTable<Features, Row>;
export type TableRow<Row extends RowData> = RowOf<Features, Row>;
