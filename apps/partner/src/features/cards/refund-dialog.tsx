import { type CardCharge, CardRefundRequest } from "@hamper/domain/cards/card";
import { formatAed } from "@hamper/domain/money/fils";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import { m } from "@hamper/messages";
import { randomId } from "@hamper/ui/random-id";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { AmountField } from "../../components/form/amount-field.tsx";
import { TextAreaField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { moveMoney } from "./queries.ts";

const TypedRefund = v.object({ ...CardRefundRequest.entries, amountFils: TypedAmount });

export function RefundDialog({ charge, onClose }: { charge: CardCharge; onClose: () => void }): ReactNode {
  const [key] = useState(randomId);

  async function refund(typed: unknown): Promise<void> {
    await moveMoney(`/api/card-charges/${charge.id}/refunds`, v.parse(TypedRefund, typed));
    onClose();
  }

  return (
    <Dialog
      title={m.card_refund_title()}
      description={m.card_refund_about({ amount: formatAed(charge.refundableFils) })}
      onClose={onClose}
    >
      <Form schema={TypedRefund} read={(fields) => ({ ...fields, key })} onSubmit={refund}>
        <AmountField defaultValue={amountAsTyped(charge.refundableFils)} />
        <TextAreaField name="note" label={m.kit_reason()} />
        <DialogActions>
          <SubmitButton variant="danger">{m.refund()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
