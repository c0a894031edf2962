import { type Dealings, PayoutRequest } from "@hamper/domain/channel-money/payout";
import type { ChannelStatement } from "@hamper/domain/channel-money/statement";
import { formatAed } from "@hamper/domain/money/fils";
import { TypedAmount } from "@hamper/domain/money/typed-amount";
import { PositiveFils } from "@hamper/domain/payments/payment";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { api } from "../../../api.ts";
import { AmountField } from "../../../components/form/amount-field.tsx";
import { DateField } from "../../../components/form/date-field.tsx";
import { SelectField, TextField } from "../../../components/form/fields.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { toast } from "../../../components/toast.tsx";
import { refreshBooks } from "./queries.ts";

const Typed = v.object({
  ...v.pick(PayoutRequest, ["direction", "date", "reference"]).entries,
  amountFils: v.pipe(TypedAmount, PositiveFils),
});

type Props = { statement: ChannelStatement; dealings: Dealings; onClose: () => void };

/** The amount starts blank: it is the bank's word, and seldom what is owed at this moment. */
export function PayoutDialog({ statement: { channel, owedFils }, dealings, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  // The dialog covers the list, so a colleague's payout that arrives meanwhile has not been seen.
  const [expectedVersion] = useState(dealings.version);
  const form = useForm({
    draft: `payout:${channel.id}`,
    initial: {
      direction: owedFils < 0 ? "paid" : "received",
      amountFils: "",
      date: dubaiDate(new Date()),
      reference: "",
    },
    schema: Typed,
    async onSubmit(_, { parsed, key }): Promise<void> {
      const body = { ...parsed, key, expectedVersion };
      await api("POST /api/channels/:id/payouts", { params: { id: channel.id }, body, key }).finally(() =>
        refreshBooks(queryClient),
      );
      toast.success(m.channel_payout_saved());
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={m.channel_payout_record()}
      description={m.channel_payout_about(channel)}
      submitLabel={m.channel_payout_record()}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 items-start gap-3">
        <AmountField
          {...form.field("amountFils")}
          hint={`${owedFils < 0 ? m.channel_owed_now() : m.channel_owes_now()}: ${formatAed(Math.abs(owedFils))}`}
        />
        <SelectField
          {...form.field("direction")}
          label={m.channel_payout_direction()}
          options={[
            { value: "received", label: m.channel_payout_received() },
            { value: "paid", label: m.channel_payout_paid() },
          ]}
        />
      </div>
      <DateField {...form.field("date")} label={m.day()} hint="" />
      <TextField {...form.field("reference")} label={m.channel_payout_reference()} autoComplete="off" />
    </FormDialog>
  );
}
