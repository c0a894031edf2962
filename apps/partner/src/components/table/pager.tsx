import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Button } from "../button.tsx";

/** The cursors that led to this page, joined by dots. Kept in the address, it gives the way back too. */
export const PageTrail = v.pipe(v.string(), v.regex(/^\d{1,15}(\.\d{1,15})*$/));

export function cursorOf(trail: string | undefined): string | undefined {
  return trail?.split(".").at(-1);
}

type Props = {
  trail: string | undefined;
  nextCursor: string | null;
  pageSize: number;
  /** The rows on this page, and on all pages. */
  shown: number;
  total: number | undefined;
  onTurn: (trail: string | undefined) => void;
};

export function Pager({ trail, nextCursor, pageSize, shown, total, onTurn }: Props): ReactNode {
  const cursors = trail?.split(".") ?? [];
  const skipped = cursors.length * pageSize;
  return (
    <div className="flex items-center gap-2">
      <p role="status" className="me-auto text-muted text-xs tabular-nums">
        {shown > 0 &&
          total !== undefined &&
          m.kit_page_range({ first: skipped + 1, last: skipped + shown, total: formatNumber(total) })}
      </p>
      {(trail || nextCursor) && (
        <>
          <Button
            size="sm"
            disabled={!trail}
            onClick={() => onTurn(cursors.slice(0, -1).join(".") || undefined)}
          >
            <ChevronLeft className="rtl:rotate-180" />
            {m.kit_previous()}
          </Button>
          <Button size="sm" disabled={!nextCursor} onClick={() => onTurn([...cursors, nextCursor].join("."))}>
            {m.next()}
            <ChevronRight className="rtl:rotate-180" />
          </Button>
        </>
      )}
    </div>
  );
}
