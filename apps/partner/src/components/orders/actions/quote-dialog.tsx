import { maxCommentLength, text } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import { offeredLines } from "@hamper/domain/orders/accept-quote";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { AmountField } from "../../form/amount-field.tsx";
import { TextAreaField } from "../../form/fields.tsx";
import { FormDialog } from "../../form/form-dialog.tsx";
import { useForm } from "../../form/use-form.ts";
import { Loaded } from "../../states.tsx";
import { BillPreview } from "../bill-preview.tsx";
import { worksheetQuery } from "./itemise/worksheet-query.ts";
import type { StepDialogProps } from "./step.ts";

const TypedQuote = v.object({ amountFils: TypedAmount, note: text(maxCommentLength) });

export function QuoteDialog({ order, onSubmit, onClose }: StepDialogProps): ReactNode {
  const form = useForm({
    draft: `quote:${order.id}`,
    initial: { amountFils: order.quote?.amount.toFixed(2) ?? "", note: order.quote?.note ?? "" },
    schema: TypedQuote,
    onSubmit: (_, { parsed, key }) => onSubmit({ action: "send_quote", ...parsed }, key).then(onClose),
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
        hint={m.action_quote_estimate({
          amount: formatAed(sumOf(order.services, ({ price }) => toFils(price))),
        })}
      />
      <Offer order={order} typed={form.values.amountFils} />
      <TextAreaField {...form.field("note")} label={m.action_quote_note()} />
    </FormDialog>
  );
}

/** The whole that the customer will be asked to accept. */
function Offer({ order, typed }: { order: OrderView; typed: string }): ReactNode {
  const worksheet = useQuery(worksheetQuery(order.id));
  const amount = v.safeParse(TypedAmount, typed);
  if (!amount.success) return null;
  const quote = { amountFils: amount.output, note: "", accepted: false };
  return (
    <Loaded query={worksheet}>
      {({ priced }) => (
        <BillPreview lines={offeredLines({ ...priced, quote })} totalLabel={m.quote_total_if_accepted()} />
      )}
    </Loaded>
  );
}
