import { invoiceKindLabels } from "@hamper/domain/invoices/invoice";
import { formatAed } from "@hamper/domain/money/fils";
import type { HistoryEntry } from "@hamper/domain/orders/history";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Dot, type Tone } from "../../components/badge.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { statusTones } from "../../components/orders/status-badge.tsx";
import { describeCompletion } from "../billing/describe-money.ts";
import { statementQuery } from "../billing/queries.ts";

type Props = { entry: HistoryEntry; history: HistoryEntry[]; orderId: string };

/** What followed from an event by itself. Documents are their own record, so the history stores no row for them. */
export function Consequences({ entry, history, orderId }: Props): ReactNode {
  const { data: statement } = useQuery(statementQuery(orderId));
  const issued = (statement?.invoices ?? []).filter(
    ({ issuedAt }) => history.findLast(({ at }) => at <= issuedAt) === entry,
  );
  const completion = describeCompletion(entry);
  return (
    <>
      {completion && <Line text={completion} at={entry.at} tone={statusTones[entry.to_stage]} />}
      {issued.map(({ kind, number, totalFils, issuedAt }) => (
        <Line
          key={number}
          text={m.history_document({ kind: invoiceKindLabels[kind](), number, amount: formatAed(totalFils) })}
          at={issuedAt}
          tone="neutral"
        />
      ))}
    </>
  );
}

function Line({ text, at, tone }: { text: string; at: string; tone: Tone }): ReactNode {
  return (
    <li className="group flex gap-3">
      <div className="flex flex-col items-center gap-1.5 pt-1.75">
        <Dot tone={tone} />
        <div className="flex-1 border-s group-last:hidden" />
      </div>
      <div className="wrap-anywhere min-w-0 flex-1 pb-3 group-last:pb-0">
        <p>{text}</p>
        <p className="text-muted text-xs">
          {m.history_by_system()} · <Instant at={at} />
        </p>
      </div>
    </li>
  );
}
