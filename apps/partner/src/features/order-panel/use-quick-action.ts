import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { useOrderAction } from "../../components/orders/actions/use-order-action.ts";
import { toastFailure } from "../../components/toast.tsx";

/** For a change that asks nothing first, and whose result the panel itself shows. */
export function useQuickAction(order: OrderView): (action: ActionInput) => void {
  const { mutate } = useOrderAction();
  return (action) => mutate({ order, action }, { onError: toastFailure });
}
