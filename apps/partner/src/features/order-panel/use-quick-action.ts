import type { ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { useQueryClient } from "@tanstack/react-query";
import { sendAction } from "../../components/orders/actions/use-order-action.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { offerOrderUndo } from "../../components/orders/take-back.ts";
import { toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { useWrite } from "../../components/use-write.ts";

/** What is not a move cannot be taken back, so it names its `opposite`. */
type Press = { action: ActionInput; done: string; opposite?: ActionInput };

/** For a change that asks nothing first. It says that it is `done`, with Undo. */
export function useQuickAction(order: OrderView): (press: Press) => void {
  const queryClient = useQueryClient();
  const refresh = (): Promise<void> => refreshOrders(queryClient);
  return useWrite({
    send: ({ action }: Press, key) => sendAction({ order, action, key }),
    onSuccess(saved, { done, opposite }): void {
      if (!opposite) offerOrderUndo(done, saved);
      else
        offerUndo(done, (key) => sendAction({ order: saved, action: opposite, key }).finally(refresh), {
          subject: saved.id,
        });
    },
    onError: toastFailure,
    onSettled: refresh,
  }).mutate;
}
