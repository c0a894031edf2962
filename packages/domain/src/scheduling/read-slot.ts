import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { addDays, dubaiDate } from "../time/dubai-time.ts";
import type { LegKind } from "./leg-kind.ts";
import { type OpeningHours, withEvening } from "./opening-hours.ts";
import { readDate } from "./read-date.ts";
import { readWindow } from "./read-window.ts";
import { type Dated, type Slot, workingDay } from "./slot.ts";

/** The slot that a caller wrote, or a refusal that names the part we could not read. "+2 days" counts from `pickup`. */
export function readSlot(
  kind: LegKind,
  written: { date: string; time: string },
  calendar: OpeningHours,
  now: Date,
  pickup?: Dated,
): Slot {
  const date = readDate(written.date, dubaiDate(now), pickup && workingDay(pickup));
  if (!date) throw new Refusal("invalid", m.date_unreadable({ text: written.date }), `${kind}Details.date`);
  const window = readWindow(written.time);
  if (!window)
    throw new Refusal("invalid", m.window_unreadable({ text: written.time }), `${kind}Details.time`);
  // Days are counted as working days, so a time after midnight is in the night that ends the last of them.
  const thatNight = withEvening(calendar, { date: addDays(date, 1), ...window });
  return written.date.includes("+") && thatNight.evening
    ? thatNight
    : withEvening(calendar, { date, ...window });
}
