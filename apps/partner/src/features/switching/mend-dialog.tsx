import type { OrderView } from "@hamper/domain/orders/order-view";
import { Particulars } from "@hamper/domain/switching/old-order";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { useMay } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { toast } from "../../components/toast.tsx";
import { particularsOf, typedAmounts } from "./particulars.ts";
import { PaidField, ProgressFields, TicketField, TotalField, WorkFields } from "./particulars-fields.tsx";

const TypedChanges = v.object({ ...Particulars.entries, ...typedAmounts });

type Props = { order: OrderView; paidFils: number; hasMoved: boolean; onClose: () => void };

export function MendDialog({ order, paidFils, hasMoved, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  const mayCorrect = useMay()("books");
  const form = useForm({
    draft: `mend:${order.id}`,
    initial: particularsOf(order, paidFils),
    live: true,
    schema: TypedChanges,
    toRequest: (_, changes) => changes,
    async onSubmit(_, { parsed, key }): Promise<void> {
      const body = { ...parsed, version: order.version };
      await api("PATCH /api/orders/:id/carry-over", { params: { id: order.id }, body, key }).finally(() =>
        refreshOrders(queryClient),
      );
      toast.success(m.panel_saved({ reference: order.ref_no }));
      onClose();
    },
  });
  const { field } = form;

  return (
    <FormDialog
      long
      wide={!hasMoved}
      form={form}
      title={m.switch_mend_title({ reference: order.ref_no })}
      description={hasMoved ? m.switch_mend_moved_on() : m.switch_mend_about()}
      submitLabel={m.action_save()}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TicketField field={field} />
        {!hasMoved && <WorkFields field={field} />}
        {!hasMoved && <TotalField field={field} />}
        {mayCorrect && <PaidField field={field} />}
        {!hasMoved && <ProgressFields field={field} />}
      </div>
    </FormDialog>
  );
}
