import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Status } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../../../api.ts";
import { toast } from "../../toast.tsx";
import { useWrite } from "../../use-write.ts";
import { ReasonDialog } from "../actions/reason-dialog.tsx";
import { useSteps } from "../actions/use-steps.tsx";
import type { MovedOrder } from "../moved-order.ts";
import { orderQuery, refreshOrders } from "../queries.ts";
import { offerOrderUndo } from "../take-back.ts";
import { sendUpdate, useUpdateOrder } from "../use-update-order.ts";
import { StatusDialog } from "./status-dialog.tsx";

type Change = { order: OrderView; status: Status };

export type StatusChange = {
  start: (change: Change) => void;
  busy: boolean;
  /** Rendered by the screen, not the row, so that it stays open whatever a refresh does to the list. */
  dialog: ReactNode;
};

/** Changes an order's status at once, but asks before a change that closes the order, or needs a quote or a bill. */
export function useStatusChange(): StatusChange {
  const queryClient = useQueryClient();
  const steps = useSteps();
  const update = useUpdateOrder();
  const [unconfirmed, setUnconfirmed] = useState<Change>();
  // A slow answer may find the next order's dialog open.
  const close = (): void =>
    setUnconfirmed((open) => (open?.order.id === unconfirmed?.order.id ? undefined : open));
  const pressing = useWrite({
    send: (change: Change, key) => sendUpdate({ ...change, key }),
    identify: ({ order, status }) => [order.id, order.version, status],
    onSuccess: tellOutcome,
    onError: (error) => toast.error(errorText(error, m.change_status_failed())),
    onSettled: () => refreshOrders(queryClient),
  });

  function start(change: Change): void {
    if (change.status === "quote_sent") steps.start(change.order, "send_quote");
    else if (asksFirst(change)) setUnconfirmed(change);
    else pressing.mutate(change);
  }

  async function confirm(change: Change, key: string, notes?: string): Promise<void> {
    try {
      tellOutcome(await update.mutateAsync({ ...change, notes, key }));
    } catch (error) {
      // The reason that was typed stays, ready for a second try.
      if (notes && isRefusal(error, "stale_version")) {
        const order = await queryClient.fetchQuery(orderQuery(change.order.id));
        setUnconfirmed((open) => (open === change ? { ...open, order } : open));
        throw error;
      }
      // After a conflict there is nothing to try again: the order has moved on.
      if (!isRefusal(error, "stale_version", "status_conflict")) throw error;
      toast.error(error.message);
    }
  }

  function question(change: Change): ReactNode {
    const { order, status } = change;
    if (status === "cancelled")
      return (
        <ReasonDialog
          move="cancel"
          order={order}
          onSubmit={({ note }, key) => confirm(change, key, note ?? "")}
          onClose={close}
        />
      );
    const count = (): void => {
      close();
      steps.itemise(order);
    };
    return (
      <StatusDialog {...change} onConfirm={(key) => confirm(change, key)} onCount={count} onClose={close} />
    );
  }

  return { start, busy: pressing.isPending, dialog: unconfirmed ? question(unconfirmed) : steps.dialog };
}

function asksFirst({ order, status }: Change): boolean {
  return status === "ready"
    ? order.total_is_estimate
    : ["delivered", "completed", "cancelled"].includes(status);
}

function tellOutcome(order: MovedOrder): void {
  offerOrderUndo(
    m.change_status_done({ reference: order.ref_no, status: statusLabels[order.status]() }),
    order,
  );
}
