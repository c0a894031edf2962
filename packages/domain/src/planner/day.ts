import * as v from "valibot";
import { Location } from "../areas/location.ts";
import { line, wholeNumber } from "../input/fields.ts";
import { type LegKind, legKinds } from "../scheduling/leg-kind.ts";
import { DayShift, spanOfDayShift } from "./shift.ts";

export const maxStopsPerDay = 500;

/** Why only a person may take a stop from its technician. One that is under way also stays at the head of the route. */
export const holds = ["underway", "on_board"] as const;

/** Why a stop cannot be on any route, whoever has it. */
const obstacles = ["not_accepted", "needs_rescheduling", "not_ready", "awaiting_approval"] as const;

export const StopId = line(50);

/** The drive to a stop by road, from another stop or else from the shop. */
export const Approach = v.object({
  from: v.nullable(StopId),
  metres: wholeNumber(0, 50_000_000),
  seconds: wholeNumber(0, 50_000_000),
});
export type Approach = v.InferOutput<typeof Approach>;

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
  /** Its technician has checked them all into the van. */
  isLoaded: v.boolean(),
  location: v.nullable(Location),
  /** The location is the centre of the address's area. */
  approximate: v.boolean(),
  technicianId: v.nullable(v.string()),
  /** It can pass to another technician, but not to nobody. */
  isStarted: v.boolean(),
  arrivedMinute: v.nullable(v.number()),
  pinnedTo: v.nullable(v.string()),
  /** Its time when its route was last saved, which gives the driving order. */
  plannedAt: v.nullable(v.string()),
  approach: v.nullable(Approach),
  hold: v.nullable(v.picklist(holds)),
  obstacle: v.nullable(v.picklist(obstacles)),
});
export type DayStop = v.InferOutput<typeof DayStop>;

const Span = v.object({ startMinute: v.number(), endMinute: v.number() });

const vanEntries = {
  technicianId: v.string(),
  name: v.string(),
  bags: v.number(),
  /** Where it is and the bags that it has collected, once it has left the shop. */
  onRoad: v.nullable(v.object({ location: Location, collected: v.number() })),
};

/** A working technician, with what is left of their shift. */
export const Van = v.object({ ...vanEntries, ...Span.entries });
export type Van = v.InferOutput<typeof Van>;

/** A technician, working or not, and their day so far. */
export const CrewMember = v.object({
  ...vanEntries,
  /** Their week's shift on this day, or null if they have it off. */
  usual: v.nullable(Span),
  shift: DayShift,
  /** As their phone last gave it. */
  position: v.nullable(v.object({ location: Location, at: v.string() })),
  done: v.array(
    v.object({
      ...v.pick(DayStop, ["orderId", "leg", "reference", "location"]).entries,
      minute: v.number(),
      failed: v.boolean(),
    }),
  ),
});
export type CrewMember = v.InferOutput<typeof CrewMember>;

/** All that a plan is made from: one working day, whose minutes run on past 1440 into its night. */
export const Day = v.object({
  date: v.string(),
  /** Zero for a day that has not begun. */
  nowMinute: v.number(),
  shop: Location,
  minutesPerStop: v.number(),
  detourFactor: v.number(),
  speedKmh: v.number(),
  /** Those that are still to be driven. */
  stops: v.array(DayStop),
  crew: v.array(CrewMember),
  vans: v.array(Van),
});
export type Day = v.InferOutput<typeof Day>;

export function stopIdOf(orderId: string, leg: LegKind): string {
  return `${orderId}:${leg}`;
}

/** Whoever is on the road at the end of their shift still has a van, and is working overtime. */
export function vansOf(crew: CrewMember[], nowMinute: number): Van[] {
  return crew.flatMap(({ technicianId, name, bags, onRoad, shift, usual }) => {
    const span = spanOfDayShift(shift, usual);
    if (!span || (span.endMinute <= nowMinute && !onRoad)) return [];
    const startMinute = onRoad ? nowMinute : Math.max(span.startMinute, nowMinute);
    return { technicianId, name, bags, onRoad, startMinute, endMinute: span.endMinute };
  });
}

/** The technician from whom no search may take this stop, if there is one. */
export function pinnedTechnicianOf(stop: DayStop): string | null {
  return stop.hold || !stop.location ? stop.technicianId : stop.pinnedTo;
}

/** The index of a technician's van, or -1 if they are not working. */
export function vanOf({ vans }: Day, technicianId: string | null): number {
  return vans.findIndex((van) => van.technicianId === technicianId);
}

/** Whether a stop only waits for its laundry or its bill, and so will need a place on a route. */
function isWaiting({ obstacle }: DayStop): boolean {
  return obstacle === "not_ready" || obstacle === "awaiting_approval";
}

/** The day as it will be once its waiting stops can be driven, so that room is kept for them. */
export function withWaitingStops(day: Day): Day {
  return { ...day, stops: day.stops.map((stop) => (isWaiting(stop) ? { ...stop, obstacle: null } : stop)) };
}
