import { maxCommentLength, text } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Dialog, DialogActions } from "../../dialog.tsx";
import { AmountField } from "../../form/amount-field.tsx";
import { TextAreaField } from "../../form/fields.tsx";
import { Form, SubmitButton } from "../../form/form.tsx";
import type { StepDialogProps } from "./step.ts";

const TypedQuote = v.object({ amountFils: TypedAmount, note: text(maxCommentLength) });

export function QuoteDialog({ order, onSubmit, onClose }: StepDialogProps): ReactNode {
  return (
    <Dialog
      title={m.action_quote_title({ reference: order.ref_no })}
      description={m.action_quote_effect()}
      onClose={onClose}
    >
      <Form
        schema={TypedQuote}
        onSubmit={(typed) => onSubmit({ action: "send_quote", ...v.parse(TypedQuote, typed) }).then(onClose)}
      >
        <AmountField
          hint={m.action_quote_estimate({ amount: formatAed(toFils(order.amounts.services)) })}
          defaultValue={order.quote?.amount.toFixed(2)}
        />
        <TextAreaField name="note" label={m.action_quote_note()} defaultValue={order.quote?.note} />
        <DialogActions>
          <SubmitButton>{m.action_send_quote()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
