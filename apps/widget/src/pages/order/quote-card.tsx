import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { VatNote } from "../../components/vat-note.tsx";
import { LineRows } from "../../order/line-rows.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useQuestionGone } from "./use-question-gone.ts";

export function QuoteCard(): ReactNode {
  const { order, act } = useOrderLink();
  const [accepting, setAccepting] = useState<{ amountFils: number; totalFils: number }>();
  const [declining, setDeclining] = useState(false);
  const close = (): void => {
    setAccepting(undefined);
    setDeclining(false);
  };
  useQuestionGone(Boolean(accepting || declining) && !order.quote?.offer, close);
  if (!order.quote?.offer) return null;
  const { lines, total } = order.quote.offer;
  const seen = { amountFils: toFils(order.quote.amount), totalFils: toFils(total) };
  return (
    <section className="card stack asking">
      <h2>{m.link_quote_title()}</h2>
      <div>
        <strong className="quote-amount">
          <bdi>{formatAed(seen.totalFils)}</bdi>
        </strong>
        <p className="muted">
          {m.link_quote_terms()} <VatNote />
        </p>
      </div>
      <dl className="amounts">
        <LineRows lines={lines} />
      </dl>
      {order.quote.note && (
        <p className="words" dir="auto">
          {order.quote.note}
        </p>
      )}
      <div className="answers screen-only">
        <Button onClick={() => setDeclining(true)}>{m.link_quote_decline()}</Button>
        <Button look="primary" onClick={() => setAccepting(seen)}>
          {m.action_accept_quote()}
        </Button>
      </div>
      {accepting && (
        <AskSheet
          title={m.link_quote_accept_title({ amount: formatAed(accepting.totalFils) })}
          confirmLabel={m.action_accept_quote()}
          keepLabel={m.booking_back()}
          onConfirm={() => act({ action: "accept_quote", ...accepting })}
          onClose={close}
        >
          <p>{m.link_quote_accept_effect()}</p>
        </AskSheet>
      )}
      {declining && (
        <AskSheet
          title={m.link_quote_decline_title()}
          confirmLabel={m.action_decline_quote()}
          keepLabel={m.booking_back()}
          onConfirm={() => act({ action: "decline_quote" })}
          onClose={close}
        >
          <p>{m.link_quote_decline_effect()}</p>
        </AskSheet>
      )}
    </section>
  );
}
