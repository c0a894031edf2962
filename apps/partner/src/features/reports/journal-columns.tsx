import type { Account } from "@hamper/domain/books/accounts";
import type { EntrySortKey, JournalEntry } from "@hamper/domain/books/journal";
import { invoiceKindLabels } from "@hamper/domain/invoices/invoice";
import { describeMethod } from "@hamper/domain/payments/payment";
import { urlOf } from "@hamper/domain/routes/url-of";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Instant } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import type { Column } from "../../components/table/column.ts";
import { atTop, cardLines, lineColumns } from "./entry-lines.tsx";

const mostOrdersShown = 3;

/** `account` is the one that the journal is narrowed to. */
export function journalColumns({
  account,
  asCards,
}: {
  account?: Account;
  asCards: boolean;
}): Column<JournalEntry, EntrySortKey>[] {
  return [
    { header: m.books_date(), sort: "date", className: atTop, cell: ({ at }) => <Instant at={at} /> },
    { header: m.books_entry(), sort: "entry", className: atTop, card: "title", cell: whatHappened },
    { header: m.books_order(), sort: "order", className: `${atTop} w-1/5 min-w-24`, cell: whose },
    ...lineColumns(account),
    ...(asCards ? [cardLines(account)] : []),
  ];
}

export function entryTitle({ kind, method, mark }: JournalEntry): string {
  if (kind === "opening_balance_used") return m.switch_opening_used();
  if (kind === "commission") return m.channel_commission();
  if (kind === "payout") return mark ? m.payment_reversal() : m.channel_payout();
  if (kind !== "payment" && kind !== "refund") return invoiceKindLabels[kind]();
  if (mark === "void") return m.payment_voided();
  if (mark === "reversal") return m.payment_reversal();
  if (mark === "mistake") return m.payment_mistake();
  const what = kind === "payment" ? m.books_payment() : m.books_refund();
  return method ? `${what} · ${describeMethod(method, mark)}` : what;
}

function whatHappened(entry: JournalEntry): ReactNode {
  const { invoiceNumber: number, advance, takenBy } = entry;
  const note = advance ? m.payments_paid_ahead() : takenBy && m.books_by({ name: `\u2068${takenBy}\u2069` });
  return (
    <>
      <span className="font-medium">{entryTitle(entry)}</span>{" "}
      {number && (
        <a
          href={urlOf("GET /api/invoices/:number.pdf", { params: { number } })}
          target="_blank"
          rel="noreferrer"
          className="whitespace-nowrap font-medium text-brand-text underline underline-offset-2"
        >
          <bdi>{number}</bdi>
        </a>
      )}
      {note && <div className="wrap-anywhere font-normal text-muted text-xs">{note}</div>}
    </>
  );
}

function whose({ orders, customer }: JournalEntry): ReactNode {
  if (orders.length === 0 && !customer) return null;
  const more = orders.length - mostOrdersShown;
  return (
    <>
      <div className="flex flex-wrap gap-x-2">
        {orders.slice(0, mostOrdersShown).map(({ id, reference }) => (
          <OrderLink key={id} order={{ id, ref_no: reference }} />
        ))}
        {more > 0 && <span className="text-muted">{m.books_more_orders({ count: more })}</span>}
      </div>
      <div className="wrap-anywhere text-muted text-xs">
        <bdi>{customer}</bdi>
      </div>
    </>
  );
}
