import { sumOf } from "../sum-of.ts";
import type { IsoDate } from "../time/dubai-time.ts";
import type { Slot, Window } from "./slot.ts";

/** How many pickups and deliveries hold a place in one hour of a day. */
export type HourLoad = { date: IsoDate; hour: number; stops: number };

/** The hour in which a stop in this slot takes its place: the emptiest, and of those the earliest. */
export function emptiestHour(slot: Slot, loads: HourLoad[]): HourLoad {
  return hoursIn(slot)
    .map((hour) => loadAt(slot.date, hour, loads))
    .reduce((emptiest, load) => (load.stops < emptiest.stops ? load : emptiest));
}

export function loadAt(date: IsoDate, hour: number, loads: HourLoad[]): HourLoad {
  return {
    date,
    hour,
    stops: sumOf(loads, (load) => (load.date === date && load.hour === hour ? load.stops : 0)),
  };
}

export function hasRoom(load: HourLoad, stopsPerHour: number | null): boolean {
  return stopsPerHour === null || load.stops < stopsPerHour;
}

export function hoursIn({ startMinute, endMinute }: Window): number[] {
  const first = Math.floor(startMinute / 60);
  return Array.from({ length: Math.ceil(endMinute / 60) - first }, (_, index) => first + index);
}
