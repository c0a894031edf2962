import { m } from "@hamper/messages";
import type { ReactNode } from "react";

type Row = { label: string; debit: string; credit: string; className?: string };

/** Debits beside credits, at the width of a card. Figures line up on the right in Arabic too. */
export function SidesTable({ heading, rows }: { heading: string; rows: Row[] }): ReactNode {
  return (
    <table className="w-full">
      <thead className="text-muted text-xs">
        <tr className="*:pb-1 *:font-medium">
          <th scope="col" className="text-start">
            {heading}
          </th>
          {[m.books_debit(), m.books_credit()].map((side) => (
            <th key={side} scope="col" className="w-[30%] ps-2 text-right">
              {side}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, debit, credit, className }) => (
          <tr key={label} className={className}>
            <th scope="row" className="text-start [font-weight:inherit]">
              {label}
            </th>
            <td className="ps-2 text-right">{debit}</td>
            <td className="ps-2 text-right">{credit}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
