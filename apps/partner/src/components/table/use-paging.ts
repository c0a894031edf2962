import { listPageSize } from "@hamper/domain/input/paging";
import { useSearch } from "@tanstack/react-router";
import {
  functionalUpdate,
  type PaginationState,
  type TableOptions_RowPagination,
} from "@tanstack/react-table";
import { useMemo } from "react";
import { useSearchChange } from "../use-search-change.ts";

export type ServerPage = {
  nextCursor: string | null;
  /** The page in the address is still loading, so the rows and the cursor are those of the one shown before. */
  stale: boolean;
};

/** Without a cursor the rows are the whole list, and the table cuts it. */
export type Paging = { pageSize?: number; total?: number } & (
  | ServerPage
  | { nextCursor?: never; stale?: never }
);

type PagingOptions = { pagination: PaginationState; options: TableOptions_RowPagination };

/** Keeps a table's page in the screen's address, as the cursors that led to it. */
export function usePaging(paging: Paging | undefined): PagingOptions {
  const { nextCursor, stale, pageSize = listPageSize, total } = paging ?? {};
  const cursors = useSearch({ strict: false }).page?.split(".") ?? [];
  const { go } = useSearchChange<{ page?: string }>();
  const pageIndex = cursors.length;
  const pagination = useMemo(() => ({ pageIndex, pageSize }), [pageIndex, pageSize]);
  const holdsWholeList = paging !== undefined && !("nextCursor" in paging);

  return {
    pagination,
    options: {
      manualPagination: !holdsWholeList,
      rowCount: total,
      // A total arrives apart from the rows, if at all, so only the cursor says whether a page follows.
      pageCount: holdsWholeList ? undefined : pageIndex + (nextCursor ? 2 : 1),
      autoResetPageIndex: false,
      onPaginationChange: (update) => {
        const turnedTo = functionalUpdate(update, pagination).pageIndex;
        if (stale && turnedTo > pageIndex) return;
        const trail = [...cursors, nextCursor ?? turnedTo * pageSize].slice(0, turnedTo);
        go({ page: trail.join(".") || undefined });
      },
    },
  };
}
