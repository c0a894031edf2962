import { NewComplaint } from "@hamper/domain/complaints/complaint";
import { complaintReasonLabels, complaintReasons } from "@hamper/domain/complaints/reasons";
import type { OrderBrief } from "@hamper/domain/orders/order-brief";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { SelectField, TextAreaField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { toast } from "../../components/toast.tsx";
import { OrderPicker } from "./order-picker.tsx";
import { refreshComplaints } from "./queries.ts";

/** Asks which order first, unless it is given one. */
export function RaiseComplaintDialog(props: { order?: OrderBrief; onClose: () => void }): ReactNode {
  const [order, setOrder] = useState(props.order);
  if (!order) {
    return (
      <Dialog title={m.complaint_choose_order()} onClose={props.onClose}>
        <OrderPicker onPick={setOrder} />
      </Dialog>
    );
  }
  return <ComplaintDialog order={order} onClose={props.onClose} />;
}

function ComplaintDialog({ order, onClose }: { order: OrderBrief; onClose: () => void }): ReactNode {
  const form = useForm({
    draft: `complaint:${order.id}`,
    initial: { reason: "", details: "" },
    schema: NewComplaint,
    onSubmit: raise,
  });

  async function raise(body: Body<"POST /api/orders/:id/complaints">, { key }: Keyed): Promise<void> {
    const params = { id: order.id };
    const { ticketId } = await api("POST /api/orders/:id/complaints", { params, body, key }).finally(
      refreshComplaints,
    );
    toast(m.complaint_raised({ ticket: ticketId }));
    onClose();
  }
  return (
    <FormDialog
      form={form}
      title={m.complaint_raise_about({ reference: order.ref_no })}
      description={m.complaint_raise_hint()}
      submitLabel={m.complaint_raise()}
      onClose={onClose}
    >
      <SelectField
        {...form.field("reason")}
        label={m.complaint_reason()}
        options={[
          { value: "", label: m.complaint_choose_reason() },
          ...complaintReasons.map((value) => ({ value, label: complaintReasonLabels[value]() })),
        ]}
      />
      <TextAreaField {...form.field("details")} label={m.complaint_details()} />
    </FormDialog>
  );
}
