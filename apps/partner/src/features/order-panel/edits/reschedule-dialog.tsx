import type { OrderView } from "@hamper/domain/orders/order-view";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextAreaField } from "../../../components/form/fields.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import type { FormState } from "../../../components/form/use-form.ts";
import { type SlotDraft, SlotFields } from "../fields/slot-fields.tsx";
import { useOverride } from "../fields/use-override.tsx";
import { type EditProps, useEditForm } from "./use-edit-form.ts";

export function openLegs(order: OrderView): LegKind[] {
  return legKinds.filter((leg) => !order[`${leg}_leg`].finished_at);
}

type Schedule = Record<`${LegKind}Details`, SlotDraft> & { note: string };

export function RescheduleDialog(props: EditProps): ReactNode {
  const { order } = props;
  const form: FormState<Schedule> = useEditForm(props, {
    initial: {
      pickupDetails: { date: order.pickup_date, time: order.pickup_time },
      deliveryDetails: { date: order.delivery_date, time: order.delivery_time },
      note: "",
    },
    live: true,
    // Only a leg that was moved is sent.
    toRequest: ({ note }, moves) => ({ action: "reschedule", ...moves, note, override }),
    onRefused: (error) => offer(error),
  });
  const { override, offer, checkbox } = useOverride([form.values.pickupDetails, form.values.deliveryDetails]);
  return (
    <FormDialog
      form={form}
      title={m.panel_reschedule_title({ reference: order.ref_no })}
      description={m.panel_reschedule_effect()}
      submitLabel={m.action_save()}
      onClose={props.onClose}
    >
      {openLegs(order).map((leg) => (
        <SlotFields
          key={leg}
          leg={leg}
          date={form.field(`${leg}Details.date`)}
          time={form.field(`${leg}Details.time`)}
        />
      ))}
      {checkbox}
      <TextAreaField {...form.field("note")} label={m.kit_reason()} rows={2} />
    </FormDialog>
  );
}
