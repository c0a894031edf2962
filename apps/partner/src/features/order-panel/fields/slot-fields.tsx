import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { OfficeSlot, SlotWarning } from "@hamper/domain/scheduling/office-slots";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Bound } from "../../../components/form/binding.ts";
import { type Option, SelectField, TextField } from "../../../components/form/fields.tsx";
import { slotsQuery } from "../queries.ts";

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

type Props = { leg: LegKind; date: Bound<string>; time: Bound<string> };

export function SlotFields({ leg, date, time }: Props): ReactNode {
  const { data: slots = [], isError } = useQuery(slotsQuery(leg, date.value));
  // A customer may have booked a window that the office's list lacks, such as 09:00-12:00.
  const own =
    time.value && !slots.some((slot) => slot.time === time.value)
      ? [{ time: time.value, warning: null }]
      : [];
  const today = dubaiDate(new Date());
  // A past day has no times to choose from. An overdue slot that is being left alone still has its own.
  const isPast = isRealDate(date.value) && date.value < today && !time.value;
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        {...date}
        type="date"
        label={labels[leg].date()}
        hint={isRealDate(date.value) ? describeDate(date.value) : undefined}
        error={isPast ? m.panel_day_past({ day: describeDate(date.value) }) : date.error}
        min={today}
      />
      <SelectField
        {...time}
        label={labels[leg].time()}
        error={isPast ? undefined : time.error}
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
