import "./amount-row.css";
import { formatAed } from "@hamper/domain/money/fils";
import type { ReactNode } from "react";

/** One line of a `<dl className="amounts">`. */
export function AmountRow({
  label,
  fils,
  total,
}: {
  label: string;
  fils: number;
  total?: boolean;
}): ReactNode {
  return (
    <div className={total ? "total" : undefined}>
      <dt>{label}</dt>
      <dd>{formatAed(fils)}</dd>
    </div>
  );
}
