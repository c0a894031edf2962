import { useTable } from "@tanstack/react-table";
import type { ReactNode } from "react";
import { useIsMobile } from "../use-is-mobile.ts";
import { CardList } from "./card-list.tsx";
import { type Column, defineColumn } from "./column.ts";
import { features } from "./features.ts";
import type { LayoutProps } from "./layout-props.ts";
import { Pager } from "./pager.tsx";
import { type Paging, usePaging } from "./use-paging.ts";
import type { Selection } from "./use-selection.ts";
import { WideTable } from "./wide-table.tsx";

type Props<Row extends { id: string }> = Omit<LayoutProps<Row>, "table"> & {
  columns: Column<Row>[];
  rows: Row[];
  empty: ReactNode;
  paging?: Paging;
  /** Gives each row a tick box. */
  selection?: Selection<Row>;
};

const noTicks = {};

/** A table, which becomes cards under 768px. */
export function DataTable<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { columns, rows, empty, paging, selection, ...layout } = props;
  const { pagination, options } = usePaging(paging);
  const table = useTable({
    features,
    columns: columns.map(defineColumn),
    data: rows,
    getRowId: ({ id }) => id,
    state: { pagination, rowSelection: selection?.state ?? noTicks },
    enableRowSelection: selection !== undefined,
    onRowSelectionChange: selection?.onChange,
    ...options,
  });
  const Layout = useIsMobile() ? CardList : WideTable;
  return (
    <div className="flex flex-col gap-3">
      {table.getRowModel().rows.length > 0 ? (
        <Layout table={table} {...layout} />
      ) : (
        <div className="card">{empty}</div>
      )}
      {paging && <Pager table={table} />}
    </div>
  );
}
