import type { CardCharge, RefundStatus } from "@hamper/domain/cards/card";
import { formatAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { useMay } from "../../account/queries.ts";
import { Badge, type Tone } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { RefundDialog } from "./refund-dialog.tsx";
import { VoidButton } from "./void-button.tsx";

const statuses: Record<CardCharge["status"] | RefundStatus | "test", [Tone, () => string]> = {
  open: ["progress", m.card_status_open],
  waiting: ["warning", m.card_status_waiting],
  unknown: ["warning", m.card_status_unknown],
  paid: ["success", m.card_status_paid],
  test: ["warning", m.card_status_test],
  voided: ["neutral", m.card_status_voided],
  declined: ["danger", m.card_status_declined],
  refused: ["danger", m.card_status_refused],
  authentication: ["warning", m.card_status_authentication],
  withdrawn: ["neutral", m.card_refund_not_made],
  asked: ["progress", m.card_refund_asked],
  made: ["neutral", m.card_refund_made],
  failed: ["danger", m.card_refund_not_made],
};

type Props = { charge: CardCharge; reference: string; testMode: boolean };

/** A charge, its refunds, and what may be done with it. Only test keys can refund a test payment. */
export function ChargeLines({ charge, reference, testMode }: Props): ReactNode {
  const { id, kind, status, test, code, refundableFils } = charge;
  const [refunding, setRefunding] = useState(false);
  const mayGiveBack = useMay()("money") && refundableFils > 0;
  return (
    <>
      <Line
        {...charge}
        status={test && status === "paid" ? "test" : status}
        label={kind === "checkout" ? m.card_charge_checkout() : m.card_charge_saved()}
      />
      {code && <p className="wrap-anywhere text-muted text-xs">{m.card_stripe_refused({ code })}</p>}
      {charge.refunds.map((refund) => (
        <Line key={refund.id} {...refund} label={m.refund()} />
      ))}
      {mayGiveBack && (
        <div className="flex flex-wrap justify-end gap-2">
          {test && <VoidButton id={id} reference={reference} amountFils={refundableFils} />}
          {(!test || testMode) && (
            <Button size="sm" onClick={() => setRefunding(true)}>
              {m.card_refund_title()}
            </Button>
          )}
        </div>
      )}
      {refunding && <RefundDialog charge={charge} onClose={() => setRefunding(false)} />}
    </>
  );
}

type LineProps = { label: string; status: keyof typeof statuses; amountFils: number; at: string };

function Line({ label, status, amountFils, at }: LineProps): ReactNode {
  const [tone, word] = statuses[status];
  return (
    <div className="flex items-center gap-3">
      <p className="flex-1">
        {label}
        <span className="block text-muted text-xs">
          <Instant at={at} />
        </span>
      </p>
      <Badge tone={tone}>{word()}</Badge>
      <bdi className="min-w-20 shrink-0 text-end tabular-nums">{formatAed(amountFils)}</bdi>
    </div>
  );
}
