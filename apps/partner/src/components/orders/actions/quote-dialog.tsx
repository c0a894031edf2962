import { maxCommentLength, text } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { AmountField } from "../../form/amount-field.tsx";
import { TextAreaField } from "../../form/fields.tsx";
import { FormDialog } from "../../form/form-dialog.tsx";
import { useForm } from "../../form/use-form.ts";
import type { StepDialogProps } from "./step.ts";

const TypedQuote = v.object({ amountFils: TypedAmount, note: text(maxCommentLength) });

export function QuoteDialog({ order, onSubmit, onClose }: StepDialogProps): ReactNode {
  const form = useForm({
    initial: { amountFils: order.quote?.amount.toFixed(2) ?? "", note: order.quote?.note ?? "" },
    schema: TypedQuote,
    onSubmit: (_, { parsed }) => onSubmit({ action: "send_quote", ...parsed }).then(onClose),
  });
  return (
    <FormDialog
      form={form}
      title={m.action_quote_title({ reference: order.ref_no })}
      description={m.action_quote_effect()}
      submitLabel={m.action_send_quote()}
      onClose={onClose}
    >
      <AmountField
        {...form.field("amountFils")}
        hint={m.action_quote_estimate({ amount: formatAed(toFils(order.amounts.services)) })}
      />
      <TextAreaField {...form.field("note")} label={m.action_quote_note()} />
    </FormDialog>
  );
}
