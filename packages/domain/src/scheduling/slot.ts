import { clockMinute, clockText } from "../time/clock.ts";
import { dubaiInstant, type IsoDate } from "../time/dubai-time.ts";

/** Minutes since midnight, [start, end). */
export type Window = { startMinute: number; endMinute: number };
export type Slot = Window & { date: IsoDate };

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

/** The slot that a canonical date and time stand for. */
export function slotOf(date: IsoDate, time: string): Slot {
  return { date, startMinute: clockMinute(time.slice(0, 5)), endMinute: clockMinute(time.slice(6)) };
}
