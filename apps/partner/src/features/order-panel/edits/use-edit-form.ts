import { Action, type ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useState } from "react";
import { isRefusal } from "../../../api.ts";
import { type FormState, useForm } from "../../../components/form/use-form.ts";
import { useOrderAction } from "../../../components/orders/actions/use-order-action.ts";
import { toast } from "../../../components/toast.tsx";

export type EditProps = { order: OrderView; onClose: () => void };

type Options<Values> = {
  initial: Values;
  toRequest: (values: Values) => ActionInput;
  onRefused?: (error: unknown) => void;
};

/** After a colleague's change it says so and keeps what was typed, ready for a second try. */
export function useEditForm<Values extends object>(
  { order, onClose }: EditProps,
  { onRefused, ...options }: Options<Values>,
): FormState<Values> {
  const { mutateAsync: act } = useOrderAction();
  const [openedAtVersion, setOpenedAtVersion] = useState<number | undefined>(order.version);

  async function save(action: ActionInput): Promise<void> {
    try {
      await act({ order: { id: order.id, version: openedAtVersion ?? order.version }, action });
    } catch (error) {
      if (isRefusal(error, "stale_version")) setOpenedAtVersion(undefined);
      onRefused?.(error);
      throw error;
    }
    toast.success(m.panel_saved({ reference: order.ref_no }));
    onClose();
  }

  return useForm({ ...options, schema: Action, onSubmit: save });
}
