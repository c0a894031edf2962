import {
  type CardCharge,
  type ChargeStatus,
  describeCard,
  type RefundStatus,
} from "@hamper/domain/cards/card";
import { formatAed } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { m } from "@hamper/messages";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CreditCard } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge, type Tone } from "../../components/badge.tsx";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { Instant } from "../../components/orders/cells.tsx";
import { orderPath } from "../../components/orders/queries.ts";
import { Section } from "../../components/section.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { useMay } from "../account/queries.ts";
import { cardPaymentsQuery, moveMoney } from "./queries.ts";
import { RefundDialog } from "./refund-dialog.tsx";

const statuses: Record<ChargeStatus | RefundStatus, [Tone, () => string]> = {
  open: ["progress", m.card_status_open],
  paid: ["success", m.card_status_paid],
  declined: ["danger", m.card_status_declined],
  authentication: ["warning", m.card_status_authentication],
  withdrawn: ["neutral", m.card_refund_not_made],
  asked: ["progress", m.card_refund_asked],
  made: ["neutral", m.card_refund_made],
  failed: ["danger", m.card_refund_not_made],
};

/** Left out of an order that no card has touched. */
export function CardSection({ order }: { order: OrderView }): ReactNode {
  const { data } = useQuery(cardPaymentsQuery(order.id));
  const retry = useMutation({
    mutationFn: () => moveMoney(`${orderPath(order.id)}/card/charges`),
    onError: toastFailure,
  });
  if (!data || (!data.card && data.charges.length === 0)) return null;
  const { card, news, charges } = data;
  const mayCharge = card && isHandedOver(order.stage) && (news === "declined" || news === "will_charge");
  return (
    <Section
      title={m.card_settings_title()}
      actions={
        mayCharge && (
          <Button size="sm" busy={retry.isPending} onClick={() => retry.mutate()}>
            {news === "declined" ? m.card_charge_again() : m.card_charge_now()}
          </Button>
        )
      }
    >
      {card &&
        (news === "will_charge" ? (
          <Banner icon={CreditCard}>{m.card_office_will_charge({ card: describeCard(card) })}</Banner>
        ) : (
          <p className="text-muted">{m.card_saved({ card: describeCard(card) })}</p>
        ))}
      {charges.map((charge) => (
        <Charge key={charge.id} charge={charge} />
      ))}
    </Section>
  );
}

function Charge({ charge }: { charge: CardCharge }): ReactNode {
  const [refunding, setRefunding] = useState(false);
  const mayRefund = useMay()("money") && charge.refundableFils > 0;
  return (
    <>
      <Line
        {...charge}
        label={charge.kind === "checkout" ? m.card_charge_checkout() : m.card_charge_saved()}
      />
      {charge.refunds.map((refund) => (
        <Line key={refund.id} {...refund} label={m.refund()} />
      ))}
      {mayRefund && (
        <Button size="sm" className="self-end" onClick={() => setRefunding(true)}>
          {m.card_refund_title()}
        </Button>
      )}
      {refunding && <RefundDialog charge={charge} onClose={() => setRefunding(false)} />}
    </>
  );
}

type LineProps = { label: string; status: keyof typeof statuses; amountFils: number; at: string };

function Line({ label, status, amountFils, at }: LineProps): ReactNode {
  const [tone, word] = statuses[status];
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <p className="me-auto">
        {label}{" "}
        <span className="text-muted text-xs">
          · <Instant at={at} />
        </span>
      </p>
      <Badge tone={tone}>{word()}</Badge>
      <bdi className="min-w-20 text-end tabular-nums">{formatAed(amountFils)}</bdi>
    </div>
  );
}
