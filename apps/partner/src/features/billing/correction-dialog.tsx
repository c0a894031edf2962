import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import { referenceOf } from "@hamper/domain/orders/order";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { methodsFor } from "@hamper/domain/payments/channel-method";
import { recordedMethods } from "@hamper/domain/payments/methods";
import type { EntryView } from "@hamper/domain/payments/payment";
import { ApiError } from "@hamper/domain/routes/client";
import { referencedNumber } from "@hamper/domain/search/quick-find";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { type UseQueryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api } from "../../api.ts";
import { AmountField } from "../../components/form/amount-field.tsx";
import { SelectField, TextAreaField, TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { toast } from "../../components/toast.tsx";
import { describeForOrder, methodOptions } from "./describe-for-order.ts";

const Correction = v.object({
  amountFils: TypedAmount,
  method: v.optional(v.picklist(recordedMethods)),
  reference: required(text(maxCommentLength)),
  note: required(text(maxCommentLength), m.reason_required),
});

type Props = { order: OrderView; entry: EntryView; onClose: () => void };

/** Starts from what was recorded, so that only what was wrong is retyped. */
export function CorrectionDialog({ order, entry, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  const isOpening = entry.method === "opening_balance";
  const form = useForm({
    draft: `correction:${entry.id}`,
    initial: {
      amountFils: amountAsTyped(entry.amountFils),
      method: entry.method ?? "cash",
      reference: order.ref_no,
      note: "",
    },
    schema: Correction,
    toRequest: (values) => (isOpening ? { ...values, method: undefined } : values),
    async onSubmit(_, { parsed: { reference, ...truth }, key }): Promise<void> {
      const right = await queryClient.fetchQuery(referencedOrder(reference));
      if (!right) throw new ApiError("not_found", m.order_not_found(), "reference");
      const body = { ...truth, key, entryId: entry.id, orderId: right.id };
      await api("POST /api/orders/:id/corrections", { params: { id: order.id }, body, key }).finally(() =>
        refreshOrders(queryClient),
      );
      toast.success(m.panel_saved({ reference: order.ref_no }));
      onClose();
    },
  });
  const { data: right } = useQuery(referencedOrder(form.values.reference));
  const recorded = {
    what: describeForOrder(entry, order),
    amount: formatAed(entry.amountFils),
    when: describeInstant(new Date(entry.at), new Date()),
    name: entry.takenBy ?? m.history_by_system(),
  };

  return (
    <FormDialog
      form={form}
      title={m.correction_title(recorded)}
      description={isOpening ? m.switch_correction_effect() : effectOf(entry)(recorded)}
      submitLabel={m.correction_save()}
      onClose={onClose}
    >
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        <AmountField {...form.field("amountFils")} hint={m.correction_amount_hint()} />
        {entry.method && !isOpening && (
          <SelectField
            {...form.field("method")}
            label={m.payments_method()}
            options={methodOptions(methodsFor(order), entry.kind, order)}
          />
        )}
      </div>
      <TextField
        {...form.field("reference")}
        label={m.books_order()}
        autoComplete="off"
        hint={right && right.id !== order.id ? describeOrder(right) : m.correction_order_hint()}
      />
      <TextAreaField {...form.field("note")} label={m.kit_reason()} rows={2} />
    </FormDialog>
  );
}

function effectOf({ method }: EntryView): typeof m.correction_effect {
  if (method === "channel") return m.channel_correction_effect;
  return method ? m.correction_effect : m.correction_credit_effect;
}

function referencedOrder(typed: string): UseQueryOptions<OrderView | null> {
  const number = referencedNumber(typed);
  const reference = number === undefined ? "" : referenceOf(number);
  return {
    queryKey: ["orders", "referenced", reference],
    async queryFn(): Promise<OrderView | null> {
      const found = reference ? await api("GET /api/quick-find", { query: { q: reference } }) : [];
      return found.find(({ ref_no }) => ref_no === reference) ?? null;
    },
  };
}

function describeOrder({ customer_first_name, customer_last_name, balance_due }: OrderView): string {
  const name = `${customer_first_name} ${customer_last_name}`.trim();
  return balance_due > 0
    ? m.correction_moves_to({ name, amount: formatAed(toFils(balance_due)) })
    : m.correction_moves_to_paid({ name });
}
