import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { methodsFor } from "@hamper/domain/payments/channel-method";
import { openingLeftFils, refundableFils } from "@hamper/domain/payments/opening-balance";
import { type EntryView, PositiveFils, type Posting } from "@hamper/domain/payments/payment";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as v from "valibot";
import { api, isRefusal } from "../../api.ts";
import { AmountField } from "../../components/form/amount-field.tsx";
import { CheckboxField } from "../../components/form/choices.tsx";
import { SelectField, TextAreaField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { toast } from "../../components/toast.tsx";
import { methodOptions } from "./describe-for-order.ts";
import { RecordedMeanwhile } from "./recorded-meanwhile.tsx";

export const postingLabels = {
  payment: m.payments_record,
  refund: m.refund,
  credit: m.payments_give_credit,
};

const Payment = v.object({ amountFils: v.pipe(TypedAmount, PositiveFils), method: v.optional(v.string()) });
const WithReason = v.object({
  ...Payment.entries,
  note: required(text(maxCommentLength), m.reason_required),
  stillOwed: v.boolean(),
});

type Props = { kind: Posting["kind"]; order: OrderView; ledger: EntryView[]; onClose: () => void };

export function PostingDialog({ kind, order, ledger, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  const methods = methodsFor(order).filter(
    (method) => kind !== "refund" || refundableFils(ledger, method) > 0,
  );
  const usualAed = { payment: order.balance_due, refund: -order.balance_due, credit: 0 }[kind];
  const lowersOldPayment = kind !== "payment" && openingLeftFils(ledger) > 0;

  const form = useForm({
    draft: `${kind}:${order.id}`,
    initial: {
      amountFils: usualAed > 0 ? usualAed.toFixed(2) : "",
      method: methods[0] ?? "cash",
      note: "",
      stillOwed: false,
    },
    schema: kind === "payment" ? Payment : WithReason,
    toRequest: (values) => (kind === "credit" ? { ...values, method: undefined } : values),
    onSubmit: (_, { parsed, key }) =>
      save({ ...parsed, key, expectedBalanceFils: toFils(order.balance_due) }),
  });

  const isChannels = kind !== "credit" && form.values.method === "channel";
  const effect = isChannels ? channelEffect(kind, order) : effectOf(kind, order)({ reference: order.ref_no });

  async function save(body: Body<`POST /api/orders/:id/${typeof kind}s`>): Promise<void> {
    const saved = await api(`POST /api/orders/:id/${kind}s`, { params: { id: order.id }, body }).catch(
      async (error: unknown) => {
        // The dialog then lists what was recorded meanwhile.
        if (isRefusal(error, "stale_version")) await refreshOrders(queryClient);
        throw error;
      },
    );
    await refreshOrders(queryClient);
    // It may have been meant as more money, of the same amount.
    if (saved.version === order.version) toast.info(m.payments_repeat());
    else toast.success(m.panel_saved({ reference: order.ref_no }));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={postingLabels[kind]()}
      description={lowersOldPayment ? `${effect} ${m.switch_no_credit_note()}` : effect}
      submitLabel={postingLabels[kind]()}
      onClose={onClose}
    >
      <RecordedMeanwhile ledger={ledger} hidden={form.saving} />
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        <AmountField {...form.field("amountFils")} hint={kind === "credit" ? creditHint(order) : undefined} />
        {kind !== "credit" && (
          <SelectField
            {...form.field("method")}
            label={m.payments_method()}
            options={methodOptions(methods, kind, order)}
          />
        )}
      </div>
      {kind !== "payment" && <TextAreaField {...form.field("note")} label={m.kit_reason()} rows={2} />}
      {kind === "refund" && isHandedOver(order.stage) && (
        <CheckboxField {...form.field("stillOwed")} label={m.payments_still_owed()} />
      )}
    </FormDialog>
  );
}

function creditHint({ balance_due: dueAed }: OrderView): string {
  return dueAed > 0
    ? m.action_still_owed({ amount: formatAed(toFils(dueAed)) })
    : m.payments_credit_on_paid();
}

function channelEffect(kind: Posting["kind"], { channel, stage, ref_no: reference }: OrderView): string {
  const about = { name: channel?.name ?? "", reference };
  if (kind === "payment") return m.channel_payment_effect(about);
  const effect = m.channel_refund_effect(about);
  return isHandedOver(stage) ? `${effect} ${m.channel_refund_lowers_bill()}` : effect;
}

function effectOf(kind: Posting["kind"], { stage, practice }: OrderView): typeof m.payments_record_effect {
  if (practice) return m.practice_money_effect;
  if (kind === "credit") return m.payments_credit_effect;
  if (kind === "payment") return isHandedOver(stage) ? m.payments_record_effect : m.payments_ahead_effect;
  if (stage === "cancelled") return m.payments_refund_cancelled_effect;
  return isHandedOver(stage) ? m.payments_refund_effect : m.payments_refund_ahead_effect;
}
