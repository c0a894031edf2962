import { type CardCharge, CardRefundRequest } from "@hamper/domain/cards/card";
import { formatAed } from "@hamper/domain/money/fils";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api } from "../../api.ts";
import { AmountField } from "../../components/form/amount-field.tsx";
import { TextAreaField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { moveMoney } from "./queries.ts";

const TypedRefund = v.object({
  amountFils: v.pipe(TypedAmount, CardRefundRequest.entries.amountFils),
  note: CardRefundRequest.entries.note,
});

export function RefundDialog({ charge, onClose }: { charge: CardCharge; onClose: () => void }): ReactNode {
  const form = useForm({
    draft: `card-refund:${charge.id}`,
    initial: { amountFils: amountAsTyped(charge.refundableFils), note: "" },
    schema: TypedRefund,
    onSubmit: (_, { parsed, key }) =>
      moveMoney(
        api("POST /api/card-charges/:id/refunds", {
          params: { id: charge.id },
          body: { ...parsed, key, expectedRefundableFils: charge.refundableFils },
        }),
      ).then(onClose),
  });

  return (
    <FormDialog
      danger
      form={form}
      title={m.card_refund_title()}
      description={m.card_refund_about({ amount: formatAed(charge.refundableFils) })}
      submitLabel={m.refund()}
      onClose={onClose}
    >
      <AmountField {...form.field("amountFils")} />
      <TextAreaField {...form.field("note")} label={m.kit_reason()} />
    </FormDialog>
  );
}
