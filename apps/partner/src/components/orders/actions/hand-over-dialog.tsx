import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../confirm-dialog.tsx";
import type { StepDialogProps } from "./step.ts";

export function HandOverDialog({ order, onSubmit, onClose }: StepDialogProps): ReactNode {
  const amount = formatAed(toFils(order.balance_due));
  return (
    <ConfirmDialog
      title={m.switch_hand_over_title({ reference: order.ref_no })}
      description={order.balance_due > 0 ? m.switch_hand_over_owed({ amount }) : m.switch_hand_over_paid()}
      confirmLabel={m.switch_hand_over()}
      onConfirm={(_, key) => onSubmit({ action: "set_status", status: "delivered" }, key)}
      onClose={onClose}
    />
  );
}
