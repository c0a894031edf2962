import { describeLine, type LineView } from "@hamper/domain/billing/line-view";
import { toFils } from "@hamper/domain/money/fils";
import type { ReactNode } from "react";
import { AmountRow } from "./amount-row.tsx";

/** A bill's lines, within a `<dl className="amounts">`. */
export function LineRows({ lines }: { lines: LineView[] }): ReactNode {
  return lines.map((line, index) => (
    <AmountRow
      key={index}
      label={describeLine(line)}
      note={line.note}
      fils={line.amount && toFils(line.amount)}
    />
  ));
}
