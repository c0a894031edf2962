import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useAttempt } from "./use-attempt.tsx";

export function QuoteCard(): ReactNode {
  const { order, act } = useOrderLink();
  const { busy, failure, run } = useAttempt();
  const [declining, setDeclining] = useState(false);
  if (order.stage !== "quote_sent" || !order.quote) return null;
  const amountFils = toFils(order.quote.amount);
  const { express, tip, delivery_fee: deliveryFee } = order.amounts;
  const hasExtras = order.express || express + tip + deliveryFee > 0;
  return (
    <section className="card stack asking">
      <h2>{m.link_quote_title()}</h2>
      <div>
        <strong className="quote-amount">
          <bdi>{formatAed(amountFils)}</bdi>
        </strong>
        <p className="muted">{hasExtras ? m.link_quote_terms_extras() : m.link_quote_terms()}</p>
      </div>
      {order.quote.note && (
        <p className="words" dir="auto">
          {order.quote.note}
        </p>
      )}
      {failure}
      <div className="answers screen-only">
        <Button onClick={() => setDeclining(true)}>{m.link_quote_decline()}</Button>
        <Button
          look="primary"
          busy={busy}
          onClick={() => run(() => act({ action: "accept_quote", amountFils }))}
        >
          {m.action_accept_quote()}
        </Button>
      </div>
      {declining && (
        <AskSheet
          title={m.link_quote_decline_title()}
          confirmLabel={m.action_decline_quote()}
          keepLabel={m.booking_back()}
          onConfirm={() => act({ action: "decline_quote" })}
          onClose={() => setDeclining(false)}
        >
          <p>{m.link_quote_decline_effect()}</p>
        </AskSheet>
      )}
    </section>
  );
}
