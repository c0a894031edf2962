import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Badge } from "../../badge.tsx";
import { DialogActions } from "../../dialog.tsx";

type Line = { ref_no: string; outcome: string; detail: string };

/** The skipped orders come first, since they still need someone. */
export function BulkReport({ lines, children }: { lines: Line[]; children?: ReactNode }): ReactNode {
  const sorted = lines.toSorted((a, b) => Number(a.outcome === "done") - Number(b.outcome === "done"));
  return (
    <>
      <ul className="divide-y">
        {sorted.map(({ ref_no, outcome, detail }, index) => (
          <li key={index} className="flex items-baseline gap-3 py-2">
            <bdi className="shrink-0 font-medium tabular-nums">{ref_no}</bdi>
            <span className="wrap-anywhere flex-1 text-muted">{detail}</span>
            {outcome === "done" ? (
              <Badge tone="success">{m.done()}</Badge>
            ) : (
              <Badge tone="warning">{m.bulk_outcome_skipped()}</Badge>
            )}
          </li>
        ))}
      </ul>
      <DialogActions closeLabel={m.done()}>{children}</DialogActions>
    </>
  );
}
