import { Percent } from "@hamper/domain/channel-money/commission";
import type { Dealings } from "@hamper/domain/channel-money/payout";
import type { ChannelStatement } from "@hamper/domain/channel-money/statement";
import { typedNumber } from "@hamper/domain/input/typed-number";
import { CalendarDate } from "@hamper/domain/time/calendar-date";
import { describeDate } from "@hamper/domain/time/describe-time";
import { dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { api } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { DateField } from "../../../components/form/date-field.tsx";
import { TextField } from "../../../components/form/fields.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { toast } from "../../../components/toast.tsx";
import { refreshBooks } from "./queries.ts";

const invalid = m.channel_percent_invalid;
const Typed = v.object({
  percent: v.pipe(
    typedNumber({ decimals: 2, unit: /^[%٪]$/, unreadable: invalid, tooPrecise: invalid }),
    Percent,
  ),
  since: CalendarDate,
});

type Props = { statement: ChannelStatement; dealings: Dealings; onClose: () => void };

export function RateDialog({
  statement: { channel, commissionPercent },
  dealings,
  onClose,
}: Props): ReactNode {
  const queryClient = useQueryClient();
  const [expectedPercent] = useState(commissionPercent);
  const form = useForm({
    draft: `commission:${channel.id}`,
    initial: { percent: expectedPercent ? String(expectedPercent) : "", since: dubaiDate(new Date()) },
    schema: Typed,
    async onSubmit(_, { parsed, key }): Promise<void> {
      const body = { ...parsed, expectedPercent };
      await api("PUT /api/channels/:id/commission", { params: { id: channel.id }, body, key }).finally(() =>
        refreshBooks(queryClient),
      );
      toast.success(m.channel_rate_saved());
      onClose();
    },
  });
  const { since } = form.values;
  const settled = isRealDate(since) && dealings.payouts.find(({ voided, date }) => !voided && date > since);
  return (
    <FormDialog
      form={form}
      title={m.channel_rate_title(channel)}
      description={m.channel_rate_about()}
      submitLabel={m.channel_rate_set()}
      onClose={onClose}
    >
      <TextField
        {...form.field("percent")}
        label={m.channel_rate_percent()}
        inputMode="decimal"
        autoComplete="off"
      />
      <DateField {...form.field("since")} label={m.channel_rate_since()} hint={m.channel_rate_since_hint()} />
      {settled && (
        <Banner tone="warning">{m.channel_rate_settled({ day: describeDate(settled.date) })}</Banner>
      )}
    </FormDialog>
  );
}
