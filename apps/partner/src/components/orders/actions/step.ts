import type { Step } from "@hamper/domain/boards/next-steps";
import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";

export type { Step };

/** What every dialog that asks for a step's details is given. It closes once `onSubmit` resolves. */
export type StepDialogProps = {
  order: OrderView;
  onSubmit: (action: ActionInput, key: string) => Promise<unknown>;
  onClose: () => void;
};

export const stepLabels: Record<Step, () => string> = {
  accept: m.action_accept,
  reject: m.action_reject,
  request_quote: m.action_request_quote,
  send_quote: m.action_send_quote,
  accept_quote: m.action_accept_quote,
  decline_quote: m.action_decline_quote,
  assign_pickup: m.action_assign,
  dispatch_pickup: m.action_dispatch,
  start_pickup: m.action_start_pickup,
  complete_pickup: m.action_complete_pickup,
  start_cleaning: m.action_start_cleaning,
  mark_ready: m.action_mark_ready,
  assign_delivery: m.action_assign,
  dispatch_delivery: m.action_dispatch,
  mark_delivered: m.action_mark_delivered,
  confirm_delivery: m.action_confirm_delivery,
  hand_over: m.switch_hand_over,
  reschedule: m.panel_reschedule,
  cancel: m.change_status_cancel,
  fail_pickup: m.action_fail_pickup,
  rework: m.action_rework,
  fail_delivery: m.action_fail_delivery,
  dispute_delivery: m.action_dispute_delivery,
};
