import { type ComplaintFile, NewComplaint } from "@hamper/domain/complaints/complaint";
import { complaintReasonLabels, complaintReasons } from "@hamper/domain/complaints/reasons";
import type { OrderBrief } from "@hamper/domain/orders/order-brief";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { SelectField, TextAreaField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { orderPath } from "../../components/orders/queries.ts";
import { toast } from "../../components/toast.tsx";
import { OrderPicker } from "./order-picker.tsx";
import { useComplaintChange } from "./queries.ts";

/** Asks which order first, unless it is given one. */
export function RaiseComplaintDialog(props: { order?: OrderBrief; onClose: () => void }): ReactNode {
  const [order, setOrder] = useState(props.order);
  const change = useComplaintChange();

  if (!order) {
    return (
      <Dialog key="order" title={m.complaint_choose_order()} onClose={props.onClose}>
        <OrderPicker onPick={setOrder} />
      </Dialog>
    );
  }
  const raise = async (request: unknown): Promise<void> => {
    const { ticketId } = await change<ComplaintFile>("POST", `${orderPath(order.id)}/complaints`, request);
    toast(m.complaint_raised({ ticket: ticketId }));
    props.onClose();
  };
  return (
    <Dialog
      title={m.complaint_raise_about({ reference: order.ref_no })}
      description={m.complaint_raise_hint()}
      onClose={props.onClose}
    >
      <Form schema={NewComplaint} onSubmit={raise}>
        <SelectField
          name="reason"
          label={m.complaint_reason()}
          options={[
            { value: "", label: m.complaint_choose_reason() },
            ...complaintReasons.map((value) => ({ value, label: complaintReasonLabels[value]() })),
          ]}
        />
        <TextAreaField name="details" label={m.complaint_details()} />
        <DialogActions>
          <SubmitButton>{m.complaint_raise()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
