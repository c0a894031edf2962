import { useTable } from "@tanstack/react-table";
import type { ReactNode } from "react";
import { useIsMobile } from "../use-is-mobile.ts";
import { CardList } from "./card-list.tsx";
import { type Column, defineColumn } from "./column.ts";
import { features } from "./features.ts";
import type { LayoutProps } from "./layout-props.ts";
import { Pager } from "./pager.tsx";
import { sortRows } from "./sort-rows.ts";
import { SteadyFrame } from "./steady-frame.tsx";
import { type Paging, usePaging } from "./use-paging.ts";
import type { Selection } from "./use-selection.ts";
import { useSorting } from "./use-sorting.ts";
import { useSteadyRows } from "./use-steady-rows.ts";
import { WideTable } from "./wide-table.tsx";

type Props<Row extends { id: string }> = Omit<LayoutProps<Row>, "table" | "spent" | "sorting"> & {
  columns: Column<Row>[];
  rows: Row[];
  empty: ReactNode;
  paging?: Paging;
  /** Gives each row a tick box. */
  selection?: Selection<Row>;
  /** For a live list: its filter and page. While these stay, its rows keep still under the pointer. */
  view?: unknown;
};

const noTicks = {};

/** A table, which becomes cards under 768px. */
export function DataTable<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { columns, rows, empty, paging, selection, view, ...layout } = props;
  const sorting = useSorting(columns);
  const { sorted } = sorting;
  const sortValue = sorted && columns.find(({ sort }) => sort === sorted.key)?.sortValue;
  const steady = useSteadyRows(sortValue ? sortRows(rows, sortValue, sorted.direction) : rows, {
    idOf: ({ id }) => id,
    view: view === undefined ? undefined : [view, sorted],
    stale: paging?.stale,
    hasMore: Boolean(paging?.nextCursor),
  });
  const { pagination, options } = usePaging(paging);
  const table = useTable({
    features,
    columns: columns.map(defineColumn),
    data: steady.rows,
    getRowId: ({ id }) => id,
    state: { pagination, rowSelection: selection?.state ?? noTicks },
    enableRowSelection: selection !== undefined,
    onRowSelectionChange: selection?.onChange,
    ...options,
  });
  const Layout = useIsMobile() ? CardList : WideTable;
  return (
    <SteadyFrame steady={steady}>
      <div className="flex flex-col gap-3">
        {table.getRowModel().rows.length > 0 ? (
          <Layout table={table} spent={steady.spent} sorting={sorting} {...layout} />
        ) : (
          <div className="card">{empty}</div>
        )}
        {paging && <Pager table={table} listed={paging.nextCursor === undefined ? undefined : rows.length} />}
      </div>
    </SteadyFrame>
  );
}
