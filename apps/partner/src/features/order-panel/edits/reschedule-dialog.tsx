import type { OrderView } from "@hamper/domain/orders/order-view";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { TextAreaField } from "../../../components/form/fields.tsx";
import { type SlotDraft, SlotFields } from "../fields/slot-fields.tsx";
import { useOverride } from "../fields/use-override.tsx";
import { EditDialog, type EditProps } from "./edit-dialog.tsx";

export function openLegs(order: OrderView): LegKind[] {
  return legKinds.filter((leg) => !order[`${leg}_leg`].finished_at);
}

export function RescheduleDialog(props: EditProps): ReactNode {
  const { order } = props;
  const [moves, setMoves] = useState<Partial<Record<LegKind, SlotDraft>>>({});
  const [note, setNote] = useState("");
  const { override, offer, checkbox } = useOverride(Object.values(moves));
  return (
    <EditDialog
      {...props}
      title={m.panel_reschedule_title({ reference: order.ref_no })}
      description={m.panel_reschedule_effect()}
      action={{
        action: "reschedule",
        pickupDetails: moves.pickup,
        deliveryDetails: moves.delivery,
        override,
        note,
      }}
      onRefused={offer}
    >
      {openLegs(order).map((leg) => (
        <SlotFields
          key={leg}
          leg={leg}
          value={moves[leg] ?? { date: order[`${leg}_date`], time: order[`${leg}_time`] }}
          onChange={(slot) => setMoves({ ...moves, [leg]: slot })}
        />
      ))}
      {checkbox}
      <TextAreaField
        name="note"
        label={m.kit_reason()}
        rows={2}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
    </EditDialog>
  );
}
