import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { RecordedTwice } from "../../components/orders/recorded-twice.tsx";
import { statementQuery } from "../billing/queries.ts";

export function RefundAdvice({ orderId }: { orderId: string }): ReactNode {
  const { data } = useQuery(statementQuery(orderId));
  if (data?.recordedTwice) return <RecordedTwice orderId={orderId} entry={data.recordedTwice} />;
  return data && <p className="text-xs">{m.panel_advice_refund_due()}</p>;
}
