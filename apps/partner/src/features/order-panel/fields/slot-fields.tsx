import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { OfficeSlot, SlotWarning } from "@hamper/domain/scheduling/office-slots";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Option, SelectField, TextField } from "../../../components/form/fields.tsx";
import { slotsQuery } from "../queries.ts";
import { bind, type Controlled } from "./bind.ts";

export type SlotDraft = { date: string; time: string };

const labels = {
  pickup: { date: m.panel_pickup_day, time: m.panel_pickup_time },
  delivery: { date: m.panel_delivery_day, time: m.panel_delivery_time },
};

const warningLabels: Record<SlotWarning, () => string> = {
  closed: m.unavailable_closed,
  full: m.unavailable_full,
  too_soon: m.panel_short_notice,
};

export function SlotFields<Draft extends SlotDraft>({
  leg,
  value,
  onChange,
}: Controlled<Draft> & { leg: LegKind }): ReactNode {
  const { date, time } = value;
  const { data: slots = [], isError } = useQuery(slotsQuery(leg, date));
  const field = bind<SlotDraft>(`${leg}Details`, {
    value,
    onChange: (slot) => onChange({ ...value, ...slot }),
  });
  // A customer may have booked a window that the office's list lacks, such as 09:00-12:00.
  const own = time && !slots.some((slot) => slot.time === time) ? [{ time, warning: null }] : [];
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        {...field("date")}
        type="date"
        label={labels[leg].date()}
        hint={isRealDate(date) ? describeDate(date) : undefined}
        min={dubaiDate(new Date())}
      />
      <SelectField
        {...field("time")}
        label={labels[leg].time()}
        hint={isError ? m.kit_unreachable() : undefined}
        options={[
          { value: "", label: m.panel_choose_time(), disabled: true },
          ...[...own, ...slots].map(optionOf),
        ]}
      />
    </div>
  );
}

function optionOf({ time, warning }: OfficeSlot): Option {
  const window = describeWindow(time);
  return { value: time, label: warning ? `${window} · ${warningLabels[warning]()}` : window };
}
