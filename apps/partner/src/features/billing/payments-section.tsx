import type { Statement } from "@hamper/domain/invoices/statement";
import { toAed } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { describeEntry, inPersonMethods, netPaidFils, type Posting } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useMay } from "../../account/queries.ts";
import { Button } from "../../components/button.tsx";
import { AmountLine } from "../../components/orders/amount-line.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { Section } from "../../components/section.tsx";
import { Loaded } from "../../components/states.tsx";
import { InvoiceRow } from "./invoice-row.tsx";
import { PostingDialog, postingLabels } from "./posting-dialog.tsx";
import { statementQuery } from "./queries.ts";

export function PaymentsSection({ order }: { order: OrderView }): ReactNode {
  return (
    <Section title={m.payments_and_credits()}>
      <Loaded query={useQuery(statementQuery(order.id))}>
        {({ entries, invoices }) => (
          <>
            <Ledger entries={entries} order={order} />
            <Postings order={order} ledger={entries} />
            {invoices.map((invoice) => (
              <InvoiceRow key={invoice.number} {...invoice} />
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Ledger({ entries, order }: { entries: Statement["entries"]; order: OrderView }): ReactNode {
  const dueAed = order.balance_due;
  const isEstimate = order.total_is_estimate && order.stage !== "cancelled";
  // Until there is a bill, nobody knows whether anything has to go back.
  const overpaid = isEstimate ? m.payments_above_estimate : m.flag_refund_due;
  return (
    <dl className="grid gap-2">
      {entries.map((entry) => (
        <AmountLine
          key={entry.id}
          label={describeEntry(entry)}
          note={
            <>
              {entry.takenBy && `${entry.takenBy} · `}
              <Instant at={entry.at} />
            </>
          }
          aed={toAed(entry.kind === "refund" ? -entry.amountFils : entry.amountFils)}
        />
      ))}
      <AmountLine total label={dueAed < 0 ? overpaid() : m.balance_due()} aed={Math.abs(dueAed)} />
    </dl>
  );
}

function Postings({ order, ledger }: { order: OrderView; ledger: Statement["entries"] }): ReactNode {
  const mayGiveBack = useMay()("books");
  const [open, setOpen] = useState<Posting["kind"]>();
  const possible = {
    payment: order.balance_due > 0,
    refund: mayGiveBack && inPersonMethods.some((method) => netPaidFils(ledger, method) > 0),
    credit: mayGiveBack && isHandedOver(order.stage) && order.balance_due > 0,
  };
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {(["payment", "refund", "credit"] as const)
        .filter((kind) => possible[kind])
        .map((kind) => (
          <Button key={kind} size="sm" onClick={() => setOpen(kind)}>
            {postingLabels[kind]()}
          </Button>
        ))}
      {open && <PostingDialog kind={open} order={order} ledger={ledger} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
