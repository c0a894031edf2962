import { listPageSize } from "@hamper/domain/input/paging";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";
import { useSearchChange } from "../use-search-change.ts";

export type Paging = { nextCursor: string | null; pageSize?: number; total?: number };

/** Turns the `page` in the screen's address. */
export function Pager({
  nextCursor,
  pageSize = listPageSize,
  total,
  shown,
}: Paging & { shown: number }): ReactNode {
  const cursors = useSearch({ strict: false }).page?.split(".") ?? [];
  const { go } = useSearchChange<{ page?: string }>();
  const skipped = cursors.length * pageSize;
  return (
    <div className="flex items-center gap-2">
      <p role="status" className="me-auto text-muted text-xs tabular-nums">
        {shown > 0 &&
          total !== undefined &&
          m.kit_page_range({ first: skipped + 1, last: skipped + shown, total: formatNumber(total) })}
      </p>
      {(cursors.length > 0 || nextCursor) && (
        <>
          <Button
            size="sm"
            disabled={cursors.length === 0}
            onClick={() => go({ page: cursors.slice(0, -1).join(".") || undefined })}
          >
            <ChevronLeft className="rtl:rotate-180" />
            {m.kit_previous()}
          </Button>
          <Button
            size="sm"
            disabled={!nextCursor}
            onClick={() => go({ page: [...cursors, nextCursor].join(".") })}
          >
            {m.next()}
            <ChevronRight className="rtl:rotate-180" />
          </Button>
        </>
      )}
    </div>
  );
}
