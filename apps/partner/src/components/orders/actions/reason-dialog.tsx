import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../confirm-dialog.tsx";
import { type StepDialogProps, stepLabels } from "./step.ts";

const questions = {
  reject: { title: m.action_reject_title, effect: m.change_status_cancel_warning, ends: true },
  decline_quote: { title: m.action_decline_quote_title, effect: m.change_status_cancel_warning, ends: true },
  cancel: { title: m.change_status_cancel_title, effect: m.change_status_cancel_warning, ends: true },
  fail_pickup: { title: m.action_fail_pickup_title, effect: m.action_fail_effect, ends: false },
  fail_delivery: { title: m.action_fail_delivery_title, effect: m.action_fail_effect, ends: false },
  dispute_delivery: { title: m.action_dispute_delivery_title, effect: m.action_fail_effect, ends: false },
  rework: { title: m.action_rework_title, effect: m.action_rework_effect, ends: false },
};

type Props = StepDialogProps & { move: keyof typeof questions };

/** Asks why an order ends or goes back. */
export function ReasonDialog({ order, move, onSubmit, onClose }: Props): ReactNode {
  const { title, effect, ends } = questions[move];
  return (
    <ConfirmDialog
      needsReason
      draft={`${move}:${order.id}`}
      title={title({ reference: order.ref_no })}
      description={effect()}
      danger={ends}
      confirmLabel={ends ? stepLabels[move]() : m.action_save()}
      closeLabel={ends ? m.change_status_keep() : undefined}
      fallback={m.change_status_failed()}
      onConfirm={(note, key) => onSubmit({ action: move, note }, key)}
      onClose={onClose}
    />
  );
}
