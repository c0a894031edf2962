import type { OrderView } from "@hamper/domain/orders/order-view";
import { addressesOf } from "@hamper/domain/orders/shown-address";
import { shownSlot } from "@hamper/domain/orders/shown-slot";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextAreaField } from "../../../components/form/fields.tsx";
import { FormDialog } from "../../../components/form/form-dialog.tsx";
import type { FormState } from "../../../components/form/use-form.ts";
import { type SlotDraft, SlotFields } from "../fields/slot-fields.tsx";
import { useOverride } from "../fields/use-override.tsx";
import { LegDaysNotes } from "../fields/zone-notes.tsx";
import { type EditProps, useEditForm } from "./use-edit-form.ts";
import { useSpeedChoice } from "./use-speed-choice.tsx";

export function openLegs(order: OrderView): LegKind[] {
  return legKinds.filter((leg) => !order[`${leg}_leg`].finished_at);
}

/** A leg is sent once its slot has been `picked`. That may be the slot it had: a failed stop is tried again so. */
type Schedule = Record<`${LegKind}Details`, SlotDraft> & { picked: LegKind[]; note: string };

export function RescheduleDialog(props: EditProps): ReactNode {
  const { order } = props;
  const form: FormState<Schedule> = useEditForm<Schedule>(props, {
    name: "reschedule",
    saved: {
      pickupDetails: { ...shownSlot(order, "pickup"), evening: order.pickup_evening ?? "" },
      deliveryDetails: { ...shownSlot(order, "delivery"), evening: order.delivery_evening ?? "" },
      picked: [],
      note: "",
    },
    toRequest: ({ picked, note, ...slots }, was) => {
      const pickedOf = (all: typeof slots): Partial<typeof slots> =>
        Object.fromEntries(picked.map((leg) => [`${leg}Details`, all[`${leg}Details`]]));
      return {
        action: "reschedule",
        ...pickedOf(slots),
        was: pickedOf(was),
        note,
        ...speed.request,
        override,
      };
    },
    onRefused: (error) => offer(error),
  });
  const { override, offer, checkbox } = useOverride(legKinds.map(slotOf));
  const byVan = openLegs(order).filter((leg) => order[`${leg}_leg`].mode === "van");
  const speed = useSpeedChoice(order, slotOf("pickup"), slotOf("delivery"));

  function slotOf(leg: LegKind): SlotDraft {
    return form.values[`${leg}Details`];
  }

  function pick(leg: LegKind, slot: SlotDraft): void {
    form.set(`${leg}Details`, slot);
    form.set("picked", [...new Set([...form.values.picked, leg])]);
  }

  return (
    <FormDialog
      long
      form={form}
      title={m.panel_reschedule_title({ reference: order.ref_no })}
      description={
        order.delivery_leg.mode === "counter" ? m.switch_becomes_delivery() : m.panel_reschedule_effect()
      }
      submitLabel={m.action_save()}
      onClose={props.onClose}
    >
      <LegDaysNotes
        order={{ ...addressesOf(order), zone: order.zone }}
        chosen={Object.fromEntries(byVan.map((leg) => [leg, slotOf(leg)]))}
      />
      {openLegs(order).map((leg) => (
        <SlotFields
          key={leg}
          leg={leg}
          value={slotOf(leg)}
          onChange={(slot) => pick(leg, slot)}
          date={form.field(`${leg}Details.date`)}
          time={form.field(`${leg}Details.time`)}
        />
      ))}
      {checkbox}
      {speed.fields}
      <TextAreaField {...form.field("note")} label={m.kit_reason()} rows={2} />
    </FormDialog>
  );
}
