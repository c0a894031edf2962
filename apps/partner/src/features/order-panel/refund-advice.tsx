import type { OrderView } from "@hamper/domain/orders/order-view";
import { netPaidFils } from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { RecordedTwice } from "../../components/orders/recorded-twice.tsx";
import { statementQuery } from "../billing/queries.ts";

export function RefundAdvice({ order: { id, channel } }: { order: OrderView }): ReactNode {
  const { data } = useQuery(statementQuery(id));
  if (data?.recordedTwice) return <RecordedTwice orderId={id} entry={data.recordedTwice} />;
  if (!data) return null;
  const isChannels = channel && netPaidFils(data.entries, "channel") > 0;
  return (
    <p className="text-xs">{isChannels ? m.channel_refund_advice(channel) : m.panel_advice_refund_due()}</p>
  );
}
