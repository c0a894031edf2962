import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Status } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../../api.ts";
import { ConfirmDialog } from "../confirm-dialog.tsx";
import { toast } from "../toast.tsx";
import { useUpdateOrder } from "./use-update-order.ts";

type Change = { order: Pick<OrderView, "id" | "ref_no" | "version">; status: Status };

export type StatusChange = {
  start: (change: Change) => void;
  busy: boolean;
  /** Rendered by the screen, not the row, so that it stays open whatever a refresh does to the list. */
  dialog: ReactNode;
};

const closingStatuses: Status[] = ["delivered", "completed", "cancelled"];

/** Changes an order's status at once, but asks before a change that closes the order. */
export function useStatusChange(): StatusChange {
  const update = useUpdateOrder();
  const [unconfirmed, setUnconfirmed] = useState<Change>();

  async function save(change: Change, notes?: string): Promise<void> {
    try {
      const { ref_no, status } = await update.mutateAsync({ ...change, notes });
      toast.success(m.change_status_done({ reference: ref_no, status: statusLabels[status]() }));
    } catch (error) {
      // After a conflict there is nothing to try again: the order has moved on.
      if (!isRefusal(error, "stale_version", "status_conflict")) throw error;
      toast.error(error.message);
    }
  }

  function start(change: Change): void {
    if (closingStatuses.includes(change.status)) setUnconfirmed(change);
    else save(change).catch((error) => toast.error(errorText(error, m.change_status_failed())));
  }

  const dialog = unconfirmed && (
    <ConfirmDialog
      {...questionFor(unconfirmed)}
      fallback={m.change_status_failed()}
      onConfirm={(reason) => save(unconfirmed, reason)}
      onClose={() => setUnconfirmed(undefined)}
    />
  );
  return { start, busy: update.isPending, dialog };
}

type Question = Omit<Parameters<typeof ConfirmDialog>[0], "onConfirm" | "onClose">;

function questionFor({ order: { ref_no: reference }, status }: Change): Question {
  if (status === "cancelled") {
    return {
      title: m.change_status_cancel_title({ reference }),
      description: m.change_status_cancel_warning(),
      confirmLabel: m.change_status_cancel(),
      closeLabel: m.change_status_keep(),
      danger: true,
      needsReason: true,
    };
  }
  const label = statusLabels[status]();
  return {
    title: m.change_status_close_title({ reference, status: label }),
    description: m.change_status_close_warning(),
    confirmLabel: m.change_status_mark({ status: label }),
  };
}
