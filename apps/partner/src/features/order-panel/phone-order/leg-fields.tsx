import { handoverLabels, handovers } from "@hamper/domain/orders/handover";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import type { Fields } from "../../../components/form/binding.ts";
import { SelectField } from "../../../components/form/fields.tsx";
import { SlotFields } from "../fields/slot-fields.tsx";
import type { Draft } from "./draft.ts";

const labels = { pickup: m.phone_order_pickup_handover, delivery: m.phone_order_delivery_handover };

export function LegFields({ leg, date, field }: Fields<Draft> & { leg: LegKind; date: string }): ReactNode {
  return (
    <>
      <SlotFields
        leg={leg}
        date={{ ...field(`${leg}Details.date`), value: date }}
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
