import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { LineRows } from "../../order/line-rows.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useAttempt } from "./use-attempt.tsx";

export function QuoteCard(): ReactNode {
  const { order, act } = useOrderLink();
  const { busy, failure, run } = useAttempt();
  const [declining, setDeclining] = useState(false);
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
        <p className="muted">{m.link_quote_terms()}</p>
      </div>
      <dl className="amounts">
        <LineRows lines={lines} />
      </dl>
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
          onClick={() => run(() => act({ action: "accept_quote", ...seen }))}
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
