import { handoverLabels, handovers } from "@hamper/domain/orders/handover";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import type { Fields } from "../../../components/form/binding.ts";
import { SelectField } from "../../../components/form/fields.tsx";
import { type SlotDraft, SlotFields } from "../fields/slot-fields.tsx";
import type { Draft } from "./draft.ts";
import { useOpenDelivery } from "./use-open-delivery.ts";

const labels = { pickup: m.phone_order_pickup_handover, delivery: m.phone_order_delivery_handover };

export function LegFields({
  leg,
  date,
  values,
  field,
  set,
}: Fields<Draft> & { leg: LegKind; date: string }): ReactNode {
  const details = values[`${leg}Details`];
  const [isTouched, setTouched] = useState(false);
  useOpenDelivery({ values, set }, date, leg === "delivery" && !isTouched);

  /** A time settles the pickup's day, but leaves the delivery's free to follow it. */
  function choose({ evening = "", ...slot }: SlotDraft): void {
    setTouched(true);
    if (leg === "pickup" || slot.date !== date || evening !== details.evening)
      set(`${leg}Details.date`, slot.date);
    set(`${leg}Details.time`, slot.time);
    set(`${leg}Details.evening`, evening);
  }

  return (
    <>
      <SlotFields
        leg={leg}
        value={{ ...details, date }}
        onChange={choose}
        date={field(`${leg}Details.date`)}
        time={field(`${leg}Details.time`)}
      />
      <SelectField
        {...field(`${leg}Details.option`)}
        label={labels[leg]()}
        options={handovers.map((value) => ({ value, label: handoverLabels[leg][value]() }))}
      />
    </>
  );
}
