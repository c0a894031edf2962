import { formatAed, toAed } from "@hamper/domain/money/fils";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { Amount, Instant } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { Section } from "../../components/section.tsx";
import { testPaymentsQuery } from "./queries.ts";
import { VoidButton } from "./void-button.tsx";

/** Left out once no test payment counts towards any order. */
export function TestPayments(): ReactNode {
  const { data: payments } = useQuery(testPaymentsQuery);
  if (!payments?.length) return null;
  const amount = formatAed(sumOf(payments, ({ amountFils }) => amountFils));
  return (
    <div className="card">
      <Section title={m.card_test_payments()}>
        <Banner tone="warning">{m.card_test_payments_about({ amount })}</Banner>
        <ul className="grid max-h-80 gap-2 overflow-y-auto">
          {payments.map((payment) => (
            <li key={payment.id} className="flex items-center gap-3">
              <span className="flex flex-1 flex-wrap items-baseline gap-x-3">
                <OrderLink order={{ id: payment.orderId, ref_no: payment.reference }} />
                <span className="text-muted text-xs">
                  <Instant at={payment.at} />
                </span>
              </span>
              <Amount aed={toAed(payment.amountFils)} />
              <VoidButton {...payment} />
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
