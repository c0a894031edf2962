import { Action, type ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { type FormState, useForm } from "../../../components/form/use-form.ts";
import { useOrderAction } from "../../../components/orders/actions/use-order-action.ts";
import { offerOrderUndo } from "../../../components/orders/take-back.ts";

export type EditProps = { order: OrderView; onClose: () => void };

type Options<Values> = {
  /** Names the form among the order's drafts. */
  name: string;
  /** What the order holds now. */
  saved: Values;
  toRequest: (values: Values, was: Values) => ActionInput;
  onRefused?: (error: unknown) => void;
};

/** A form over part of an order. Its request says what it was, so no other change to the order makes it stale. */
export function useEditForm<Values extends object>(
  { order, onClose }: EditProps,
  { name, saved, toRequest, onRefused }: Options<Values>,
): FormState<Values> {
  const { mutateAsync: act } = useOrderAction();

  async function save(action: ActionInput, { key }: { key: string }): Promise<void> {
    try {
      offerOrderUndo(m.panel_saved({ reference: order.ref_no }), await act({ order, action, key }));
    } catch (error) {
      onRefused?.(error);
      throw error;
    }
    onClose();
  }

  return useForm({
    draft: `${name}:${order.id}`,
    initial: saved,
    live: true,
    schema: Action,
    toRequest: (values, _, was) => toRequest(values, was),
    onSubmit: save,
  });
}
