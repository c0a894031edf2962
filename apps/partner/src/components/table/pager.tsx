import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { RowData } from "@tanstack/react-table";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";
import type { Table } from "./features.ts";

/** `listed` is how many rows the server's page has, which held rows may differ from. */
type Props<Row extends RowData> = { table: Table<Row>; listed?: number };

export function Pager<Row extends RowData>({ table, listed }: Props<Row>): ReactNode {
  const { pageIndex, pageSize } = table.state.pagination;
  const skipped = pageIndex * pageSize;
  const shown = listed ?? table.getRowModel().rows.length;
  const total = table.options.rowCount;
  return (
    <div className="flex items-center gap-2">
      <p role="status" className="me-auto text-muted text-xs tabular-nums">
        {shown > 0 &&
          total !== undefined &&
          m.kit_page_range({ first: skipped + 1, last: skipped + shown, total: formatNumber(total) })}
      </p>
      {(table.getCanPreviousPage() || table.getCanNextPage()) && (
        <>
          <Button size="sm" disabled={!table.getCanPreviousPage()} onClick={() => table.previousPage()}>
            <ChevronLeft className="rtl:rotate-180" />
            {m.kit_previous()}
          </Button>
          <Button size="sm" disabled={!table.getCanNextPage()} onClick={() => table.nextPage()}>
            {m.next()}
            <ChevronRight className="rtl:rotate-180" />
          </Button>
        </>
      )}
    </div>
  );
}
