import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { ActionInput } from "@hamper/domain/orders/action";
import { isShownCounted } from "@hamper/domain/orders/itemise";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../../../api.ts";
import { toast } from "../../toast.tsx";
import { useOpenOrder } from "../order-link.tsx";
import { orderQuery } from "../queries.ts";
import { AssignDialog } from "./assign-dialog.tsx";
import { ItemiseDialog } from "./itemise/itemise-dialog.tsx";
import { QuoteDialog } from "./quote-dialog.tsx";
import { ReasonDialog } from "./reason-dialog.tsx";
import type { Step, StepDialogProps } from "./step.ts";
import { useOrderAction } from "./use-order-action.ts";

export type Steps = {
  start: (order: OrderView, step: Step) => void;
  itemise: (order: OrderView) => void;
  /** The order that is being saved. */
  busyId: string | undefined;
  /** Rendered by the screen, not the row, so that it stays open whatever a refresh does to the list. */
  dialog: ReactNode;
};

/** The steps that ask something first. The others happen at once. */
const dialogs = {
  assign_pickup: (props) => <AssignDialog leg="pickup" {...props} />,
  assign_delivery: (props) => <AssignDialog leg="delivery" {...props} />,
  send_quote: (props) => <QuoteDialog {...props} />,
  itemise: ({ order, onClose }) => <ItemiseDialog order={order} onClose={onClose} />,
  mark_ready: ({ order, onClose }) => <ItemiseDialog thenReady order={order} onClose={onClose} />,
  reject: (props) => <ReasonDialog move="reject" {...props} />,
  decline_quote: (props) => <ReasonDialog move="decline_quote" {...props} />,
  cancel: (props) => <ReasonDialog move="cancel" {...props} />,
  fail_pickup: (props) => <ReasonDialog move="fail_pickup" {...props} />,
  rework: (props) => <ReasonDialog move="rework" {...props} />,
  fail_delivery: (props) => <ReasonDialog move="fail_delivery" {...props} />,
  dispute_delivery: (props) => <ReasonDialog move="dispute_delivery" {...props} />,
} satisfies Partial<Record<Step | "itemise", (props: StepDialogProps) => ReactNode>>;

type AskingStep = keyof typeof dialogs;

/** Takes an order one step on: asks for what the step needs, saves it, and says how it went. */
export function useSteps(): Steps {
  const queryClient = useQueryClient();
  const saving = useOrderAction();
  const openOrder = useOpenOrder();
  const [asking, setAsking] = useState<{ order: OrderView; step: AskingStep }>();

  async function save(order: OrderView, action: ActionInput): Promise<void> {
    const saved = await saving.mutateAsync({ order, action });
    const isOwed = action.action === "mark_delivered" && saved.balance_due > 0;
    toast.success(
      describeOutcome(saved, action),
      isOwed
        ? {
            description: m.action_still_owed({ amount: formatAed(toFils(saved.balance_due)) }),
            action: { label: m.notifications_open(), onClick: () => openOrder(order.id) },
          }
        : undefined,
    );
  }

  function start(order: OrderView, step: Step): void {
    const isBilledAlready = step === "mark_ready" && isShownCounted(order);
    if (asksFirst(step) && !isBilledAlready) setAsking({ order, step });
    else
      save(order, { action: step }).catch((error) => toast.error(errorText(error, m.change_status_failed())));
  }

  /** After a colleague's change the dialog says so and keeps what was typed, ready for a second try. */
  async function answer(order: OrderView, action: ActionInput): Promise<void> {
    try {
      await save(order, action);
    } catch (error) {
      if (isRefusal(error, "stale_version")) {
        const fresh = await queryClient.fetchQuery(orderQuery(order.id));
        setAsking((open) => open && { ...open, order: fresh });
      }
      throw error;
    }
  }

  const dialog =
    asking &&
    dialogs[asking.step]({
      order: asking.order,
      onSubmit: (action) => answer(asking.order, action),
      onClose: () => setAsking(undefined),
    });
  return {
    start,
    itemise: (order) => setAsking({ order, step: "itemise" }),
    busyId: saving.isPending ? saving.variables.order.id : undefined,
    dialog,
  };
}

function asksFirst(step: Step): step is Step & AskingStep {
  return step in dialogs;
}

function describeOutcome(order: OrderView, action: ActionInput): string {
  const reference = order.ref_no;
  if (action.action !== "assign")
    return m.change_status_done({ reference, status: statusLabels[order.stage]() });
  const { technician } = order[`${action.leg}_leg`];
  return technician
    ? m.action_assigned({ reference, name: technician.name })
    : m.action_unassigned({ reference });
}
