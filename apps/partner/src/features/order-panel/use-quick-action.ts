import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { toast } from "sonner";
import { useOrderAction } from "../../components/orders/actions/use-order-action.ts";

/** For a change that asks nothing first, and whose result the panel itself shows. */
export function useQuickAction(order: OrderView): (action: ActionInput) => void {
  const { mutate } = useOrderAction();
  return (action) =>
    mutate({ order, action }, { onError: (error) => toast.error(errorText(error, m.kit_unreachable())) });
}
