import type { Flow } from "@hamper/domain/catalogue/flow";
import { daySlots, ownWindowsIn, type Timetable } from "@hamper/domain/scheduling/day-slots";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import { spansOn } from "@hamper/domain/scheduling/opening-hours";
import { slotStart, windowText } from "@hamper/domain/scheduling/slot";
import { earliestPickup } from "@hamper/domain/scheduling/turnaround";
import { describeDate, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

type Props = { flow: Flow; kind: LegKind; timetable: Timetable; day: string };

export function PreviewDay({ flow, kind, timetable, day }: Props): ReactNode {
  const open = daySlots(flow, kind, timetable, day);
  const slots = open.filter((slot) => slotStart(slot) >= earliestPickup(new Date()));
  const own = timetable.ownWindows[kind];
  const noneFits = own.length > 0 && ownWindowsIn(spansOn(timetable, day), own).length === 0;
  return (
    <li className="grid gap-x-3 gap-y-1.5 px-3 py-2 sm:grid-cols-[6.5rem_1fr]">
      <span className="font-medium leading-6">{describeDate(day)}</span>
      <div className="flex flex-wrap items-start gap-1 tabular-nums">
        {slots.map((slot) => (
          <span key={windowText(slot)} className="rounded-sm bg-brand-soft px-1.5 text-xs leading-6">
            {describeWindow(windowText(slot))}{" "}
            {slot.evening && (
              <span className="text-muted">{m.hours_early_on({ date: describeDate(slot.date) })}</span>
            )}
          </span>
        ))}
        {slots.length === 0 && (
          <span className="text-muted leading-6">
            {open.length > 0 ? m.unavailable_lead_time() : m.unavailable_closed()}
          </span>
        )}
        {slots.length > 0 && noneFits && (
          <p className="basis-full text-muted text-xs">{m.hours_own_unfit()}</p>
        )}
      </div>
    </li>
  );
}
