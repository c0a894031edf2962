import { describeLine, type LineView } from "@hamper/domain/billing/line-view";
import type { ReactNode } from "react";
import { AmountLine } from "./amount-line.tsx";

type Props = { lines: LineView[]; totalLabel: string; totalAed: number };

export function BillLines({ lines, totalLabel, totalAed }: Props): ReactNode {
  return (
    <dl className="grid gap-2">
      {lines.map((line, index) => (
        <AmountLine key={index} label={describeLine(line)} note={line.note} aed={line.amount} />
      ))}
      <AmountLine total label={totalLabel} aed={totalAed} />
    </dl>
  );
}
