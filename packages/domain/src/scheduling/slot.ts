import { clockMinute, clockText } from "../time/clock.ts";
import { addDays, daysBetween, dubaiInstant, type IsoDate } from "../time/dubai-time.ts";

/** Minutes since midnight, [start, end). */
export type Window = { startMinute: number; endMinute: number };

/** `date` is the slot's own. After midnight, `evening` is the working day that it belongs to. */
export type Dated = { date: IsoDate; evening?: IsoDate | null };

/** No slot crosses midnight. */
export type Slot = Window & Dated;

export const dayMinutes = 24 * 60;

/** What screens group by, and what express and turnaround count by. */
export function workingDay({ date, evening }: Dated): IsoDate {
  return evening || date;
}

export function workingDaysBetween(from: Dated, to: Dated): number {
  return daysBetween(workingDay(from), workingDay(to));
}

/** The slot for a window of a working day, whose minutes run on past 1440 into its night. */
export function slotOn(day: IsoDate, { startMinute, endMinute }: Window): Slot {
  if (startMinute < dayMinutes) return { date: day, startMinute, endMinute };
  return {
    date: addDays(day, 1),
    evening: day,
    startMinute: startMinute - dayMinutes,
    endMinute: endMinute - dayMinutes,
  };
}

export function slotStart(slot: Slot): Date {
  return dubaiInstant(slot.date, slot.startMinute);
}

export function slotEnd(slot: Slot): Date {
  return dubaiInstant(slot.date, slot.endMinute);
}

export function isLateFor(slot: Slot, reachedAt: Date): boolean {
  return reachedAt > slotEnd(slot);
}

export function isSameSlot(a: Slot, b: Slot): boolean {
  return a.date === b.date && a.startMinute === b.startMinute && a.endMinute === b.endMinute;
}

/** The canonical spelling: "09:00-10:00". */
export function windowText({ startMinute, endMinute }: Window): string {
  return `${clockText(startMinute)}-${clockText(endMinute)}`;
}

/** A slot in a list of one working day's: its time and, only after midnight, its own date and its evening. */
export function writtenSlot(slot: Slot): { time: string; date?: IsoDate; evening?: IsoDate } {
  return { time: windowText(slot), ...(slot.evening && { date: slot.date, evening: slot.evening }) };
}

/** The slot that a canonical date and time stand for. */
export function slotOf(date: IsoDate, time: string, evening?: IsoDate | null): Slot {
  const window = { startMinute: clockMinute(time.slice(0, 5)), endMinute: clockMinute(time.slice(6)) };
  return { date, ...window, ...(evening && { evening }) };
}
