import { handoverLabels, handovers } from "@hamper/domain/orders/handover";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { SelectField } from "../../../components/form/fields.tsx";
import { bind, type Controlled } from "../fields/bind.ts";
import { SlotFields } from "../fields/slot-fields.tsx";
import type { LegDraft } from "./draft.ts";

const labels = { pickup: m.phone_order_pickup_handover, delivery: m.phone_order_delivery_handover };

export function LegFields({ leg, ...draft }: Controlled<LegDraft> & { leg: LegKind }): ReactNode {
  return (
    <>
      <SlotFields leg={leg} {...draft} />
      <SelectField
        {...bind(`${leg}Details`, draft)("option")}
        label={labels[leg]()}
        options={handovers.map((value) => ({ value, label: handoverLabels[leg][value]() }))}
      />
    </>
  );
}
