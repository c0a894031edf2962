import { standingEvents } from "@hamper/domain/orders/moves";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApproveButton } from "../billing/approve-button.tsx";
import { RefuseButton } from "../billing/refuse-button.tsx";
import { historyQuery } from "./queries.ts";

/** Under the flag of a bill that waits: why it was refused, if it was, and the answers that the office may give for the customer. */
export function BillAnswer({ order }: { order: OrderView }): ReactNode {
  const { data: history = [] } = useQuery(historyQuery(order.id));
  const reason = standingEvents(history).findLast(({ event }) => event === "refuse_bill")?.note;
  return (
    <>
      {order.bill_refused && reason && (
        <p
          dir="auto"
          className="wrap-anywhere mt-2 whitespace-pre-line rounded-sm border bg-surface px-3 py-2 text-ink"
        >
          {reason}
        </p>
      )}
      <div className="mt-2 flex flex-wrap gap-2">
        <ApproveButton order={order} />
        {!order.bill_refused && <RefuseButton order={order} />}
      </div>
    </>
  );
}
