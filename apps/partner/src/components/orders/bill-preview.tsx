import { lineView } from "@hamper/domain/billing/line-view";
import { toAed } from "@hamper/domain/money/fils";
import type { BillLine } from "@hamper/domain/pricing/bill-line";
import { sumOfLines } from "@hamper/domain/pricing/totals";
import type { ReactNode } from "react";
import { BillLines } from "./bill-lines.tsx";

/** The bill that a dialog would make, as it is filled in. */
export function BillPreview({ lines, totalLabel }: { lines: BillLine[]; totalLabel: string }): ReactNode {
  return (
    <div role="status" className="rounded-sm border bg-canvas p-3">
      <BillLines
        lines={lines.map((line) => lineView(line))}
        totalLabel={totalLabel}
        totalAed={toAed(sumOfLines(lines))}
      />
    </div>
  );
}
