import { describeCard } from "@hamper/domain/cards/card";
import { cardTroubles } from "@hamper/domain/cards/card-troubles";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { CreditCard } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Section } from "../../components/section.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { useWrite } from "../../components/use-write.ts";
import { ChargeLines } from "./charge-lines.tsx";
import { cardPaymentsQuery, moveMoney } from "./queries.ts";

/** Left out of an order that no card has touched. */
export function CardSection({ order }: { order: OrderView }): ReactNode {
  const { data } = useQuery(cardPaymentsQuery(order.id));
  const [overruling, setOverruling] = useState(false);
  const chargeNow = (_: unknown, key: string): Promise<void> =>
    moveMoney(api("POST /api/orders/:id/card/charges", { params: { id: order.id }, key }));
  const retry = useWrite<void>({
    shown: data?.charges,
    send: chargeNow,
    onError: toastFailure,
  });
  if (!data || (!data.card && data.charges.length === 0)) return null;
  const { card, news, charges, stoppage, testMode } = data;
  const failed = news === "declined" || news === "refused";
  const mayCharge =
    card && isHandedOver(order.stage) && (failed || news === "will_charge" || news === "held");
  return (
    <Section
      title={m.card_settings_title()}
      actions={
        mayCharge && (
          <Button
            size="sm"
            busy={retry.isPending}
            onClick={() => (news === "held" ? setOverruling(true) : retry.mutate())}
          >
            {failed ? m.card_charge_again() : m.card_charge_now()}
          </Button>
        )
      }
    >
      {(news === "stopped" || news === "unknown") && (
        <Banner tone="warning">
          <p>{news === "stopped" ? m.card_office_stopped() : m.card_office_unknown()}</p>
          {stoppage && <p className="mt-1 text-xs">{cardTroubles[stoppage]()}</p>}
        </Banner>
      )}
      {news === "held" && <Banner tone="warning">{m.card_office_held()}</Banner>}
      {card &&
        (news === "will_charge" ? (
          <Banner icon={CreditCard}>{m.card_office_will_charge({ card: describeCard(card) })}</Banner>
        ) : (
          <p className="text-muted">{m.card_saved({ card: describeCard(card) })}</p>
        ))}
      {charges.map((charge) => (
        <ChargeLines key={charge.id} charge={charge} reference={order.ref_no} testMode={testMode} />
      ))}
      {overruling && (
        <ConfirmDialog
          title={m.card_overrule_title()}
          description={m.card_overrule_effect()}
          confirmLabel={m.card_charge_now()}
          onConfirm={chargeNow}
          onClose={() => setOverruling(false)}
        />
      )}
    </Section>
  );
}
