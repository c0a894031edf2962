import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { formatAed, toFils } from "@hamper/domain/money/fils";
import type { HistoryEntry } from "@hamper/domain/orders/history";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Consequences } from "../../../components/consequences.tsx";
import { DialogActions } from "../../../components/dialog.tsx";
import { TextAreaField } from "../../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../../components/form/form.tsx";
import { useForm } from "../../../components/form/use-form.ts";
import { takeBack } from "../../../components/orders/take-back.ts";
import { toast } from "../../../components/toast.tsx";
import { useOverride } from "../fields/use-override.tsx";

const Reason = v.object({ note: required(text(maxCommentLength), m.reason_required) });

type Props = { order: OrderView; moves: HistoryEntry[]; onClose: () => void };

export function TakeBackForm({ order, moves, onClose }: Props): ReactNode {
  const eventIds = moves.map(({ id }) => id);
  const { override, offer, checkbox } = useOverride([]);
  const form = useForm({
    draft: `take-back:${eventIds.join()}`,
    initial: { note: "" },
    schema: Reason,
    async onSubmit(_, { values: { note }, key }): Promise<void> {
      try {
        await takeBack({ ...order, eventIds }, { note, override, key });
      } catch (error) {
        offer(error);
        throw error;
      }
      toast.success(m.take_back_done({ reference: order.ref_no }));
      onClose();
    },
  });
  return (
    <Form form={form}>
      <Consequences lines={whatFollows(order, moves)} />
      <TextAreaField {...form.field("note")} autoFocus label={m.kit_reason()} rows={2} />
      {checkbox}
      <DialogActions>
        <SubmitButton>{m.take_back()}</SubmitButton>
      </DialogActions>
    </Form>
  );
}

function whatFollows({ stage, amount_paid: paid }: OrderView, [first]: HistoryEntry[]): (string | false)[] {
  const earlier = first?.from_stage && first.from_stage !== first.to_stage ? first.from_stage : stage;
  return [
    earlier !== stage && m.take_back_returns({ status: statusLabels[earlier]() }),
    stage === "cancelled" && earlier !== stage && m.take_back_rebooks(),
    isHandedOver(stage) && !isHandedOver(earlier) && m.take_back_withdraws(),
    paid > 0 && m.take_back_keeps_money({ amount: formatAed(toFils(paid)) }),
    m.take_back_corrects(),
  ];
}
