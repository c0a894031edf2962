import * as v from "valibot";
import { Location } from "../areas/location.ts";
import { legKinds } from "../scheduling/leg-kind.ts";

export const maxStopsPerDay = 500;

/** Why a stop cannot leave its technician. One that is under way also stays at the head of the route. */
const holds = ["underway", "on_board", "other_screen"] as const;

/** Why a stop cannot be on any route. */
export const obstacles = [
  "not_accepted",
  "needs_rescheduling",
  "not_ready",
  "awaiting_approval",
  "no_location",
] as const;

export const DayStop = v.object({
  id: v.string(),
  orderId: v.string(),
  leg: v.picklist(legKinds),
  attempt: v.number(),
  reference: v.string(),
  address: v.string(),
  date: v.string(),
  time: v.string(),
  evening: v.optional(v.string()),
  urgent: v.boolean(),
  sameDay: v.boolean(),
  bags: v.number(),
  location: v.nullable(Location),
  /** The location is the centre of the address's area. */
  approximate: v.boolean(),
  technicianId: v.nullable(v.string()),
  pinnedTo: v.nullable(v.string()),
  /** From the plan that was last applied. */
  expectedAt: v.nullable(v.string()),
  hold: v.nullable(v.picklist(holds)),
  obstacle: v.nullable(v.picklist(obstacles)),
});
export type DayStop = v.InferOutput<typeof DayStop>;

/** A working technician, with what is left of their shift. */
export const Van = v.object({
  technicianId: v.string(),
  name: v.string(),
  startMinute: v.number(),
  endMinute: v.number(),
  bags: v.number(),
  /** Where it is and the bags that it has collected, once it has left the shop. */
  onRoad: v.nullable(v.object({ location: Location, collected: v.number() })),
});
export type Van = v.InferOutput<typeof Van>;

/** All that a plan is made from: one working day, whose minutes run on past 1440 into its night. */
export const Day = v.object({
  date: v.string(),
  /** Zero for a day that has not begun. */
  nowMinute: v.number(),
  shop: Location,
  minutesPerStop: v.number(),
  stops: v.array(DayStop),
  vans: v.array(Van),
});
export type Day = v.InferOutput<typeof Day>;

/** For each of a day's vans, indexes into the day's stops, in driving order. */
export type Routes = readonly (readonly number[])[];

/** The technician to whom each stop, by id, is now pinned. Null unpins it. */
export type Pins = Record<string, string | null>;

export function withPins(day: Day, pins: Pins): Day {
  const stops = day.stops.map((stop) => {
    const pinnedTo = pins[stop.id];
    return pinnedTo === undefined ? stop : { ...stop, pinnedTo };
  });
  return { ...day, stops };
}

/** The only technician who may have this stop, if there is one. */
export function pinnedTechnicianOf(stop: DayStop): string | null {
  return stop.hold ? stop.technicianId : stop.pinnedTo;
}

/** The index of a technician's van, or -1 if they are not working. */
export function vanOf({ vans }: Day, technicianId: string | null): number {
  return vans.findIndex((van) => van.technicianId === technicianId);
}
