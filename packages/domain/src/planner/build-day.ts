import { type Address, formatAddress } from "../addresses/address.ts";
import { areaOfAddress } from "../addresses/typed-address.ts";
import type { Area } from "../areas/area.ts";
import type { Location } from "../areas/location.ts";
import { nextLeg } from "../boards/boards.ts";
import { type StoredSpeed, speedOf } from "../catalogue/speed.ts";
import type { Leg } from "../orders/leg.ts";
import { type Order, referenceOf } from "../orders/order.ts";
import { hasReached } from "../orders/stages.ts";
import type { Hours } from "../scheduling/hours.ts";
import { windowText } from "../scheduling/slot.ts";
import { sumOf } from "../sum-of.ts";
import { dubaiInstant, hourMs, type IsoDate, minuteMs } from "../time/dubai-time.ts";
import type { Day, DayStop, Van } from "./day.ts";
import { type RouteSettings, shiftOf, shiftSpan, worksOn } from "./route-settings.ts";
import type { Scope } from "./scope.ts";

export type DayLeg = {
  leg: Leg;
  order: Pick<Order, "stage" | "address" | "services" | "flags" | "priority" | keyof StoredSpeed> & {
    id: string;
    number: number;
  };
  collectedBags: number | null;
  /** Null unless the planner or Auto-assign gave the leg its present technician. */
  planned: { pinned: boolean; expectedAt: Date | null } | null;
};

export type DayFacts = {
  date: IsoDate;
  scope: Scope;
  now: Date;
  isToday: boolean;
  /** The day's opening hours, or null if it is closed. */
  hours: Hours | null;
  settings: RouteSettings;
  areas: Area[];
  technicians: { id: string; name: string }[];
  /** The day's open legs and, for today, those completed so far. */
  legs: DayLeg[];
};

type Locate = (address: Address | null) => Location | null;

const centralDubai = { lat: 25.2, lng: 55.27 };

export function buildDay(facts: DayFacts): Day {
  const { date, now, isToday, hours, settings, legs } = facts;
  const locate = locator(facts.areas);
  const open = legs.filter(({ leg }) => !leg.outcome);
  const shop = settings.shop ?? middleOf(open.flatMap(({ order }) => locate(order.address) ?? []));
  const nowMinute = isToday ? Math.floor((now.getTime() - dubaiInstant(date).getTime()) / minuteMs) : 0;

  const vans = facts.technicians
    .filter(({ id }) => worksOn(settings, id, date))
    .map(({ id, name }): Van => {
      const shift = shiftSpan(settings, id, hours);
      const startMinute = Math.max(shift.startMinute, nowMinute);
      const onRoad = whereabouts(facts, id, (address) => locate(address) ?? shop);
      return {
        technicianId: id,
        name,
        startMinute,
        endMinute: shift.endMinute,
        bags: shiftOf(settings, id).vanBags,
        onRoad,
      };
    })
    .filter((van) => van.startMinute < van.endMinute);

  const stops = open
    .filter(({ leg }) => leg.technicianId || isInScope(facts.scope, leg))
    .map((dayLeg) => stopOf(facts, vans, dayLeg, locate(dayLeg.order.address)));
  return { date, nowMinute, shop, minutesPerStop: settings.minutesPerStop, stops, vans };
}

function stopOf(facts: DayFacts, vans: Van[], dayLeg: DayLeg, location: Location | null): DayStop {
  const { leg, order, planned } = dayLeg;
  return {
    id: `${order.id}:${leg.kind}`,
    orderId: order.id,
    leg: leg.kind,
    attempt: leg.attempt,
    reference: referenceOf(order.number),
    address: order.address ? formatAddress({ ...order.address, details: "" }) : "",
    date: leg.date,
    time: windowText(leg),
    evening: leg.evening ?? undefined,
    urgent: order.priority === "urgent",
    sameDay: speedOf(order) === "same_day",
    bags: bagsOf(dayLeg),
    location,
    approximate: !order.address?.location,
    technicianId: leg.technicianId,
    // A technician who was chosen by hand is kept until someone unpins the stop.
    pinnedTo: !planned || planned.pinned ? leg.technicianId : null,
    expectedAt: planned?.expectedAt?.toISOString() ?? null,
    hold: holdOn(facts, vans, dayLeg),
    obstacle: obstacleTo(facts, dayLeg) ?? (location ? null : "no_location"),
  };
}

function holdOn({ scope, isToday }: DayFacts, vans: Van[], { leg }: DayLeg): DayStop["hold"] {
  if (isUnderway(leg) && isToday) return "underway";
  if (leg.startedAt) return "on_board";
  const hasLeft = vans.some(({ technicianId, onRoad }) => technicianId === leg.technicianId && onRoad);
  if (leg.kind === "delivery" && hasLeft) return "on_board";
  return isInScope(scope, leg) ? null : "other_screen";
}

function obstacleTo({ isToday, legs }: DayFacts, { leg, order }: DayLeg): DayStop["obstacle"] {
  const { stage, flags } = order;
  if (!hasReached(stage, "confirmed")) return "not_accepted";
  if (flags.includes("needs_rescheduling") && leg.kind === nextLeg(stage) && !leg.startedAt)
    return "needs_rescheduling";
  if (leg.kind === "pickup") return null;
  // Laundry that is due on a later day is taken to be ready by then, unless that day is also its pickup's.
  const isCollectedToo = ({ order: other, leg }: DayLeg): boolean =>
    other.id === order.id && leg.kind === "pickup";
  if (!isToday) return speedOf(order) === "same_day" && legs.some(isCollectedToo) ? "not_ready" : null;
  if (!hasReached(stage, "ready")) return "not_ready";
  return flags.includes("awaiting_approval") && !leg.startedAt ? "awaiting_approval" : null;
}

/** We do not track vans. One is out if its technician is at or heading to a stop, or finished one within the hour. */
function whereabouts(
  { isToday, now, legs }: DayFacts,
  technicianId: string,
  locate: (address: Address | null) => Location,
): Van["onRoad"] {
  if (!isToday) return null;
  const theirs = legs.filter(({ leg }) => leg.technicianId === technicianId);
  const finishedMs = ({ leg }: DayLeg): number => leg.finishedAt?.getTime() ?? 0;
  const [latest] = theirs
    .filter((done) => now.getTime() - finishedMs(done) < hourMs)
    .toSorted((a, b) => finishedMs(b) - finishedMs(a));
  const arrived = theirs.find(({ leg }) => !leg.outcome && leg.arrivedAt);
  if (!latest && !theirs.some(({ leg }) => isUnderway(leg))) return null;

  const inVan = theirs.filter(({ leg, order }) => leg.kind === "pickup" && order.stage === "picked_up");
  return {
    location: locate((arrived ?? latest)?.order.address ?? null),
    collected: sumOf(inVan, bagsOf),
  };
}

/** Deliveries are dispatched by the vanload, so only arriving marks one as the next stop. */
function isUnderway(leg: Leg): boolean {
  return !leg.outcome && Boolean(leg.kind === "pickup" ? leg.startedAt : leg.arrivedAt);
}

function isInScope(scope: Scope, { kind }: Leg): boolean {
  return scope === "all" || (scope === "pickups") === (kind === "pickup");
}

/** Until they are counted: customers are asked to pack one bag for each service. */
function bagsOf({ collectedBags, order }: DayLeg): number {
  return Math.max(1, collectedBags ?? order.services.length);
}

/** An address's pin, or else the centre of its area. */
function locator(areas: Area[]): Locate {
  const found = new Map<string, Area | null>();
  return (address) => {
    if (!address || address.location) return address?.location ?? null;
    const words = address.area || address.street;
    if (!found.has(words)) found.set(words, areaOfAddress(areas, address));
    const area = found.get(words);
    return area ? { lat: area.latitude, lng: area.longitude } : null;
  };
}

/** The median, which one stray pin cannot drag away. */
function middleOf(locations: Location[]): Location {
  const median = (axis: keyof Location): number =>
    locations.map((location) => location[axis]).toSorted((a, b) => a - b)[Math.floor(locations.length / 2)] ??
    centralDubai[axis];
  return { lat: median("lat"), lng: median("lng") };
}
