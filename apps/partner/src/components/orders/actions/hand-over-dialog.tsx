import { formatAed, toFils } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../confirm-dialog.tsx";
import type { StepDialogProps } from "./step.ts";

export function HandOverDialog({ order, onSubmit, onClose }: StepDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={m.switch_hand_over_title({ reference: order.ref_no })}
      description={describeBalance(toFils(order.balance_due))}
      confirmLabel={m.switch_hand_over()}
      onConfirm={(_, key) => onSubmit({ action: "set_status", status: "delivered" }, key)}
      onClose={onClose}
    />
  );
}

function describeBalance(dueFils: number): string {
  if (dueFils === 0) return m.switch_hand_over_paid();
  const say = dueFils > 0 ? m.switch_hand_over_owed : m.switch_hand_over_refund;
  return say({ amount: formatAed(Math.abs(dueFils)) });
}
