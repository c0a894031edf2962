import { formatAed, toAed } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isCorrectable, isReversed } from "@hamper/domain/payments/correction";
import { type EntryView, signedEntryFils } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { useMay } from "../../account/queries.ts";
import { AmountLine } from "../../components/orders/amount-line.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { CorrectionDialog } from "./correction-dialog.tsx";
import { describeForOrder } from "./describe-for-order.ts";

/** Every entry and the balance. A mistake is struck out, which says all that its reversal would. */
export function Ledger({ entries, order }: { entries: EntryView[]; order: OrderView }): ReactNode {
  const mayCorrect = useMay()("books");
  const [correcting, setCorrecting] = useState<EntryView>();
  const dueAed = order.balance_due;
  const isEstimate = order.total_is_estimate && order.stage !== "cancelled";
  // Until there is a bill, nobody knows whether anything has to go back.
  const overpaid = isEstimate ? m.payments_above_estimate : m.flag_refund_due;
  return (
    <>
      <dl className="grid gap-2">
        {entries
          .filter(({ mark }) => mark !== "reversal")
          .map((entry) => (
            <Line
              key={entry.id}
              entry={entry}
              what={describeForOrder(entry, order)}
              struck={isReversed(entry, entries)}
              onCorrect={mayCorrect && isCorrectable(entry, entries) ? () => setCorrecting(entry) : undefined}
            />
          ))}
        <AmountLine total label={dueAed < 0 ? overpaid() : m.balance_due()} aed={Math.abs(dueAed)} />
      </dl>
      {correcting && (
        <CorrectionDialog order={order} entry={correcting} onClose={() => setCorrecting(undefined)} />
      )}
    </>
  );
}

type LineProps = { entry: EntryView; what: string; struck: boolean; onCorrect?: () => void };

function Line({ entry, what, struck, onCorrect }: LineProps): ReactNode {
  const note = (
    <>
      {entry.takenBy && (
        <>
          <bdi>{entry.takenBy}</bdi> ·{" "}
        </>
      )}
      <Instant at={entry.at} />
      {(struck || onCorrect) && " · "}
      {struck && m.correction_made()}
      {onCorrect && (
        <button
          type="button"
          className="-my-1 py-1 font-medium text-brand-text underline underline-offset-2"
          aria-label={m.correction_title({ what, amount: formatAed(entry.amountFils) })}
          onClick={onCorrect}
        >
          {m.correction_open()}
        </button>
      )}
    </>
  );
  return <AmountLine struck={struck} label={what} note={note} aed={toAed(signedEntryFils(entry))} />;
}
