import type { ActionInput } from "@hamper/domain/orders/action";
import { isShownCounted } from "@hamper/domain/orders/itemise";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../../../api.ts";
import { toast } from "../../toast.tsx";
import { useWrite } from "../../use-write.ts";
import { openOrderDialog } from "../order-dialogs.ts";
import { useOpenOrder } from "../order-link.tsx";
import { orderQuery, refreshOrders } from "../queries.ts";
import { AssignDialog } from "./assign-dialog.tsx";
import { HandOverDialog } from "./hand-over-dialog.tsx";
import { ItemiseDialog } from "./itemise/itemise-dialog.tsx";
import { QuoteDialog } from "./quote-dialog.tsx";
import { ReasonDialog } from "./reason-dialog.tsx";
import type { Step, StepDialogProps } from "./step.ts";
import { tellOutcome } from "./tell-outcome.tsx";
import { sendAction, useOrderAction } from "./use-order-action.ts";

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
  hand_over: (props) =>
    props.order.total_is_estimate ? (
      <ItemiseDialog order={props.order} onClose={props.onClose} />
    ) : (
      <HandOverDialog {...props} />
    ),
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
  const { mutateAsync: act } = useOrderAction();
  const openOrder = useOpenOrder();
  const [asking, setAsking] = useState<{ order: OrderView; step: AskingStep }>();

  const pressing = useWrite({
    send: (press: { order: OrderView; action: ActionInput }, key) => sendAction({ ...press, key }),
    identify: ({ order, action }) => [order.id, order.version, action],
    onSettled: async (saved, error, { action }) => {
      if (saved) tellOutcome(saved, action, openOrder);
      else toast.error(errorText(error, m.change_status_failed()));
      await refreshOrders(queryClient);
    },
  });

  function start(order: OrderView, step: Step): void {
    const isBilledAlready = step === "mark_ready" && isShownCounted(order);
    if (step === "reschedule") openOrderDialog({ kind: "reschedule", order });
    else if (asksFirst(step) && !isBilledAlready) setAsking({ order, step });
    else pressing.mutate({ order, action: { action: step } });
  }

  /** After a colleague's change the dialog says so and keeps what was typed, ready for a second try. */
  async function answer(order: OrderView, action: ActionInput, key: string): Promise<void> {
    try {
      // Change status may send a quote for an order that was never marked as needing one.
      const isUnmarked = action.action === "send_quote" && order.stage === "new";
      const from = isUnmarked
        ? await act({ order, action: { action: "request_quote" }, key: `${key}-first` })
        : order;
      tellOutcome(await act({ order: from, action, key }), action, openOrder);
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
      onSubmit: (action, key) => answer(asking.order, action, key),
      // A slow answer may find the next order's dialog open.
      onClose: () => setAsking((open) => (open?.order.id === asking.order.id ? undefined : open)),
    });
  return {
    start,
    itemise: (order) => setAsking({ order, step: "itemise" }),
    busyId: pressing.isPending ? pressing.variables.order.id : undefined,
    dialog,
  };
}

function asksFirst(step: Step): step is Step & AskingStep {
  return step in dialogs;
}
