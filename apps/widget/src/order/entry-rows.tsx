import { toFils } from "@hamper/domain/money/fils";
import type { Tracking } from "@hamper/domain/order-links/tracking";
import type { CustomerOrder } from "@hamper/domain/orders/order-view";
import { describeMethod } from "@hamper/domain/payments/payment";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { AmountRow } from "./amount-row.tsx";

type Props = { order: CustomerOrder; entries: Tracking["entries"] };

/** All that lies between an order's total and its balance, within a `<dl className="amounts">`. */
export function EntryRows({ order, entries }: Props): ReactNode {
  const creditedFils = toFils(order.amount_credited);
  const isCancelled = order.stage === "cancelled";
  if (entries.length === 0 && !isCancelled)
    return <AmountRow label={m.payments_and_credits()} fils={toFils(order.amount_paid) + creditedFils} />;
  return (
    <>
      {entries.map((entry) => (
        <AmountRow
          key={entry.id}
          label={inCustomersWords(entry)}
          note={describeInstant(new Date(entry.at), new Date())}
          fils={entry.amountFils}
        />
      ))}
      {isCancelled && (
        <AmountRow
          label={m.link_entry_cancelled()}
          fils={Math.max(0, toFils(order.total_amount) - creditedFils)}
        />
      )}
    </>
  );
}

function inCustomersWords({ kind, method, mark, returned }: Tracking["entries"][number]): string {
  if (!method) return m.link_entry_credit();
  if (returned) return m.link_entry_returned();
  if (mark === "void") return m.payment_voided();
  if (mark === "mistake") return m.payment_mistake();
  const how = method === "channel" ? m.channel_method_for_customers() : describeMethod(method, mark);
  return kind === "refund" ? m.link_entry_refund({ how }) : m.link_entry_payment({ how });
}
