import { type CardStanding, describeCard } from "@hamper/domain/cards/card";
import { formatAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect, useState } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { Notice } from "../../components/notice.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useAttempt } from "./use-attempt.tsx";
import { writeOnce } from "./write-once.ts";

const warnings: Partial<Record<NonNullable<CardStanding["news"]>, () => string>> = {
  declined: m.card_declined,
  authentication: m.card_needs_authentication,
  refused: m.card_not_tried,
  stopped: m.card_stopped,
  unknown: m.card_outcome_unknown,
};

/** The order page's part about cards: the Pay button, or what the saved card is doing. */
export function PayCard(): ReactNode {
  const { token, order, refresh } = useOrderLink();
  const [removing, setRemoving] = useState(false);
  const standing = useStanding();
  const { busy, failure, run } = useAttempt();
  if (!standing) return null;
  const { card, news, payNowFils, paidFils, testPaidFils, testMode } = standing;
  if (!card && !news && payNowFils === 0 && paidFils === 0) return null;

  const warning = news && warnings[news];

  async function pay(): Promise<void> {
    const { url } = await writeOnce({ token, part: "card", intent: { payNowFils } }, (key) =>
      api("POST /api/order-links/:token/checkout", { params: { token }, key }),
    ).finally(refresh);
    location.assign(url);
  }

  return (
    <section className="card stack screen-only">
      <h2>{m.payment()}</h2>
      {paidFils > testPaidFils && <p>{m.card_paid({ amount: formatAed(paidFils - testPaidFils) })}</p>}
      {testPaidFils > 0 && (
        <Notice tone="warning">{m.card_paid_in_test({ amount: formatAed(testPaidFils) })}</Notice>
      )}
      {news === "will_charge" && card && <p>{m.card_will_charge({ card: describeCard(card) })}</p>}
      {news === "held" && card && <p>{m.card_held({ card: describeCard(card) })}</p>}
      {!news && card && <p className="muted">{m.card_saved({ card: describeCard(card) })}</p>}
      {news === "charging" && <p>{m.card_charging()}</p>}
      {warning && <Notice tone="warning">{warning()}</Notice>}
      {news === "stopped" && card && <p>{m.card_charge_later({ card: describeCard(card) })}</p>}
      {(card || news !== "stopped") && failure}
      {payNowFils > 0 && (
        <>
          <Button look="primary" busy={busy} onClick={() => run(pay)}>
            {m.card_pay({ amount: formatAed(payNowFils) })}
          </Button>
          <small>{testMode ? m.card_test_mode() : m.card_pay_hint()}</small>
        </>
      )}
      {card && news !== "charging" && (
        <Button look="quiet" onClick={() => setRemoving(true)}>
          {m.card_remove()}
        </Button>
      )}
      {card && removing && (
        <AskSheet
          title={m.card_remove_title({ card: describeCard(card) })}
          confirmLabel={m.card_remove()}
          keepLabel={m.booking_back()}
          onConfirm={() =>
            writeOnce({ token, part: "card", intent: { card } }, (key) =>
              api("POST /api/order-links/:token/card/remove", { params: { token }, key }),
            ).finally(refresh)
          }
          onClose={() => setRemoving(false)}
        >
          <p>{order.frequency === "once" ? m.card_remove_effect() : m.card_remove_effect_repeating()}</p>
        </AskSheet>
      )}
    </section>
  );
}

/** Read again whenever the order is. The last good answer stays meanwhile, and after a failure. */
function useStanding(): CardStanding | undefined {
  const { token, order } = useOrderLink();
  const [standing, setStanding] = useState<CardStanding>();
  useEffect(() => {
    let wanted = true;
    const backFromStripe = new URLSearchParams(location.search).has("paid") && order.balance_due > 0;
    const settled = backFromStripe
      ? api("POST /api/order-links/:token/checkout/settle", { params: { token } })
      : Promise.resolve();
    settled
      .then(() => api("GET /api/order-links/:token/card", { params: { token } }))
      .then(
        (answer) => wanted && setStanding(answer),
        () => {},
      );
    return () => {
      wanted = false;
    };
  }, [token, order]);
  return standing;
}
