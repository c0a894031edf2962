import type { Statement } from "@hamper/domain/invoices/statement";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { methodsFor } from "@hamper/domain/payments/channel-method";
import { refundableFils } from "@hamper/domain/payments/opening-balance";
import type { Posting } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useMay } from "../../account/queries.ts";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/section.tsx";
import { Loaded } from "../../components/states.tsx";
import { InvoiceRow } from "./invoice-row.tsx";
import { Ledger } from "./ledger.tsx";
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

function Postings({ order, ledger }: { order: OrderView; ledger: Statement["entries"] }): ReactNode {
  const mayGiveBack = useMay()("books");
  const [open, setOpen] = useState<Posting["kind"]>();
  const possible = {
    payment: order.balance_due > 0,
    refund: mayGiveBack && methodsFor(order).some((method) => refundableFils(ledger, method) > 0),
    credit: mayGiveBack && isHandedOver(order.stage) && order.amount_credited < order.total_amount,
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
