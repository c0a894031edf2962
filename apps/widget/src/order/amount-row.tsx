import "./amount-row.css";
import { formatAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** `fils` is null for work that a quote covers. */
type Props = { label: string; note?: string; fils: number | null; total?: boolean };

/** One line of a `<dl className="amounts">`. */
export function AmountRow({ label, note, fils, total }: Props): ReactNode {
  return (
    <div className={total ? "total" : undefined}>
      <dt>
        {label}
        {note && <small>{note}</small>}
      </dt>
      <dd>{fils === null ? <span className="muted">{m.bill_in_quote()}</span> : formatAed(fils)}</dd>
    </div>
  );
}
