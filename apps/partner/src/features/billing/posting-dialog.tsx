import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import type { OrderView } from "@hamper/domain/orders/order-view";
import {
  type Entry,
  inPersonMethods,
  netPaidFils,
  paymentMethodLabels,
} from "@hamper/domain/payments/payment";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { fetchData } from "../../api.ts";
import { Checkbox } from "../../components/checkbox.tsx";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { AmountField } from "../../components/form/amount-field.tsx";
import { SelectField, TextAreaField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { orderPath, refreshOrders } from "../../components/orders/queries.ts";
import { toast } from "../../components/toast.tsx";

export const postingLabels = {
  payment: m.payments_record,
  refund: m.refund,
  credit: m.payments_give_credit,
};
const effects = {
  payment: m.payments_record_effect,
  refund: m.payments_refund_effect,
  credit: m.payments_credit_effect,
};

const Payment = v.object({ amountFils: TypedAmount, method: v.optional(v.string()) });
const WithReason = v.object({
  ...Payment.entries,
  note: required(text(maxCommentLength), m.reason_required),
  stillOwed: v.pipe(
    v.optional(v.string(), ""),
    v.transform((ticked) => ticked !== ""),
  ),
});

type Props = { kind: Entry["kind"]; order: OrderView; ledger: Entry[]; onClose: () => void };

export function PostingDialog({ kind, order, ledger, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  // One key for as long as the dialog is open: trying again after a lost answer never counts twice.
  const [key] = useState(randomId);
  const schema = kind === "payment" ? Payment : WithReason;
  const methods = inPersonMethods.filter((method) => kind !== "refund" || netPaidFils(ledger, method) > 0);
  const usualAed = { payment: order.balance_due, refund: -order.balance_due, credit: 0 }[kind];

  async function save(typed: unknown): Promise<void> {
    await fetchData(`${orderPath(order.id)}/${kind}s`, {
      method: "POST",
      json: { ...v.parse(schema, typed), key },
    });
    await refreshOrders(queryClient);
    toast.success(m.panel_saved({ reference: order.ref_no }));
    onClose();
  }

  return (
    <Dialog
      title={postingLabels[kind]()}
      description={effects[kind]({ reference: order.ref_no })}
      onClose={onClose}
    >
      <Form schema={schema} onSubmit={save}>
        <div className="grid auto-cols-fr grid-flow-col gap-3">
          <AmountField
            defaultValue={usualAed > 0 ? usualAed.toFixed(2) : ""}
            hint={
              kind === "credit"
                ? m.action_still_owed({ amount: formatAed(toFils(order.balance_due)) })
                : undefined
            }
          />
          {kind !== "credit" && (
            <SelectField
              name="method"
              label={m.payments_method()}
              options={methods.map((value) => ({ value, label: paymentMethodLabels[value]() }))}
            />
          )}
        </div>
        {kind !== "payment" && <TextAreaField name="note" label={m.kit_reason()} rows={2} />}
        {kind === "refund" && <Checkbox name="stillOwed" label={m.payments_still_owed()} />}
        <DialogActions>
          <SubmitButton>{postingLabels[kind]()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
