import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { OfficeSlot, SlotWarning } from "@hamper/domain/scheduling/office-slots";
import { workingDay } from "@hamper/domain/scheduling/slot";
import { describeDate, describeDay, describeWindow } from "@hamper/domain/time/describe-time";
import { dubaiDate, isRealDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Bound } from "../../../components/form/binding.ts";
import { DateField } from "../../../components/form/date-field.tsx";
import { type Option, SelectField } from "../../../components/form/fields.tsx";
import { slotsQuery } from "../queries.ts";

/** `date` is the slot's own. `evening` is blank unless it is after midnight. */
export type SlotDraft = { date: string; time: string; evening?: string };

const labels = {
  pickup: { date: m.panel_pickup_day, time: m.panel_pickup_time },
  delivery: { date: m.panel_delivery_day, time: m.panel_delivery_time },
};

const warningLabels: Record<SlotWarning, () => string> = {
  closed: m.unavailable_closed,
  full: m.unavailable_full,
  too_soon: m.panel_short_notice,
};

type Part = Pick<Bound<string>, "name" | "error">;
type Props = { leg: LegKind; value: SlotDraft; onChange: (slot: SlotDraft) => void; date: Part; time: Part };

/** A working day, and one of its times. What is left of last night is listed under today. */
export function SlotFields({ leg, value, onChange, date, time }: Props): ReactNode {
  const today = dubaiDate(new Date());
  const day = value.date === today ? today : workingDay(value);
  const { data: listed = [], isError } = useQuery(slotsQuery(leg, day));
  // A customer may have booked a window that the office's list lacks, such as 09:00-12:00.
  const isListed = !value.time || listed.some((slot) => keyOf(slot) === keyOf(value));
  const slots: OfficeSlot[] = isListed ? listed : [{ ...value, warning: null }, ...listed];
  // A past day has no times to choose from. An overdue slot that is being left alone still has its own.
  const isPast = isRealDate(day) && day < today && slots.length === 0;

  function chooseDay(typed: string): void {
    onChange({ date: isRealDate(typed) ? typed : "", time: value.evening ? "" : value.time, evening: "" });
  }

  function chooseTime(key: string): void {
    const { date: own = day, time = "", evening = "" } = slots.find((slot) => keyOf(slot) === key) ?? {};
    onChange({ date: own, time, evening });
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <DateField
        name={date.name}
        label={labels[leg].date()}
        value={day}
        onChange={chooseDay}
        hint={isRealDate(day) ? describeDate(day) : undefined}
        error={isPast ? m.panel_day_past({ day: describeDate(day) }) : date.error}
      />
      <SelectField
        name={time.name}
        label={labels[leg].time()}
        value={value.time && keyOf(value)}
        onChange={chooseTime}
        error={isPast ? undefined : time.error}
        hint={isError ? m.kit_unreachable() : nightOf(value)}
        options={[{ value: "", label: m.panel_choose_time(), disabled: true }, ...slots.map(optionOf)]}
      />
    </div>
  );
}

/** Today's list may hold one time twice: last night's, and tonight's. */
function keyOf({ time, evening }: Pick<SlotDraft, "time" | "evening">): string {
  return evening ? `${time} ${evening}` : time;
}

function nightOf({ date, evening }: Partial<SlotDraft>): string | undefined {
  return date && evening ? describeDay(date, new Date(), evening) : undefined;
}

function optionOf(slot: OfficeSlot): Option {
  const parts = [describeWindow(slot.time), nightOf(slot), slot.warning && warningLabels[slot.warning]()];
  return { value: keyOf(slot), label: parts.filter(Boolean).join(" · ") };
}
