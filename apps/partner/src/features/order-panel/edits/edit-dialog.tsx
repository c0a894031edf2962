import { Action, type ActionInput } from "@hamper/domain/orders/action";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../../../api.ts";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { useOrderAction } from "../../../components/orders/actions/use-order-action.ts";
import { toast } from "../../../components/toast.tsx";

export type EditProps = { order: OrderView; onClose: () => void };

type Props = EditProps & {
  title: string;
  description?: string;
  /** What the fields now say. */
  action: ActionInput;
  onRefused?: (error: unknown) => void;
  children: ReactNode;
};

/** After a colleague's change it says so and keeps what was typed, ready for a second try. */
export function EditDialog({ order, action, onRefused, children, ...dialog }: Props): ReactNode {
  const saving = useOrderAction();
  const [openedAtVersion, setOpenedAtVersion] = useState<number | undefined>(order.version);

  async function save(): Promise<void> {
    try {
      await saving.mutateAsync({
        order: { id: order.id, version: openedAtVersion ?? order.version },
        action,
      });
    } catch (error) {
      if (isRefusal(error, "stale_version")) setOpenedAtVersion(undefined);
      onRefused?.(error);
      throw error;
    }
    toast.success(m.panel_saved({ reference: order.ref_no }));
    dialog.onClose();
  }

  return (
    <Dialog {...dialog}>
      <Form schema={Action} read={() => action} onSubmit={save}>
        {children}
        <DialogActions>
          <SubmitButton>{m.action_save()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
