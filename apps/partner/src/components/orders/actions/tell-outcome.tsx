import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import type { MovedOrder } from "../moved-order.ts";
import { offerOrderUndo } from "../take-back.ts";

/** Says how a step went, with Undo. A handover that leaves a debt also leads to the order. */
export function tellOutcome(order: MovedOrder, action: ActionInput, openOrder: (id: string) => void): void {
  const debt = action.action === "mark_delivered" && order.balance_due > 0 && (
    <>
      {m.action_still_owed({ amount: formatAed(toFils(order.balance_due)) })}{" "}
      <button
        type="button"
        className="font-medium underline underline-offset-2"
        onClick={() => openOrder(order.id)}
      >
        {m.notifications_open()}
      </button>
    </>
  );
  offerOrderUndo(describeOutcome(order, action), order, debt);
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
