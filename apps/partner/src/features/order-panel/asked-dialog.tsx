import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { BulkReport } from "../../components/boards/bulk/bulk-report.tsx";
import { undoBulk } from "../../components/boards/bulk/undo-bulk.ts";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Dialog } from "../../components/dialog.tsx";
import type { OrderDialog } from "../../components/orders/order-dialogs.ts";
import { orderQuery } from "../../components/orders/queries.ts";
import { toast } from "../../components/toast.tsx";
import { RescheduleDialog } from "./edits/reschedule-dialog.tsx";
import type { EditProps } from "./edits/use-edit-form.ts";
import { TakeBackDialog } from "./take-back/take-back-dialog.tsx";

/** The dialog that a row, a toast or the panel has asked the shell for. */
export function AskedDialog({ dialog, onClose }: { dialog: OrderDialog; onClose: () => void }): ReactNode {
  switch (dialog.kind) {
    case "reschedule":
      return <Reschedule order={dialog.order} onClose={onClose} />;
    case "take_back":
      return <TakeBackDialog key={dialog.order.id} {...dialog} onClose={onClose} />;
    case "take_back_many":
      return (
        <ConfirmDialog
          needsReason
          draft={`take-back-many:${dialog.orders[0]?.eventIds}`}
          title={m.bulk_take_back_question({ count: dialog.orders.length })}
          description={m.bulk_take_back_effect()}
          confirmLabel={m.take_back()}
          onConfirm={(note, key) =>
            undoBulk(dialog.orders, key, note).then((said) => said && toast.success(said))
          }
          onClose={onClose}
        />
      );
    case "take_back_report": {
      const count = dialog.lines.filter(({ outcome }) => outcome === "done").length;
      return (
        <Dialog
          title={m.bulk_summary({ done: m.bulk_taken_back({ count }), skipped: dialog.lines.length - count })}
          onClose={onClose}
        >
          <BulkReport lines={dialog.lines} />
        </Dialog>
      );
    }
  }
}

/** Follows the order, as it does in the panel. */
function Reschedule({ order, onClose }: EditProps): ReactNode {
  const { data = order } = useQuery(orderQuery(order.id));
  return <RescheduleDialog order={data.version > order.version ? data : order} onClose={onClose} />;
}
