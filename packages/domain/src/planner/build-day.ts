import { formatAddress } from "../addresses/address.ts";
import { areaOfAddress } from "../addresses/typed-address.ts";
import type { Area } from "../areas/area.ts";
import type { Location } from "../areas/location.ts";
import { speedOf } from "../catalogue/speed.ts";
import { referenceOf } from "../orders/order.ts";
import { hasReached } from "../orders/stages.ts";
import { windowText } from "../scheduling/slot.ts";
import { dubaiInstant, minuteMs } from "../time/dubai-time.ts";
import { isLoaded } from "../vans/loading.ts";
import { type CrewMember, type Day, type DayStop, stopIdOf, vansOf } from "./day.ts";
import {
  addressOf,
  awaitsNewSlot,
  bagsOf,
  type DayFacts,
  type DayLeg,
  isUnderway,
  type Locate,
  waitOf,
} from "./day-facts.ts";
import { shiftOf } from "./route-settings.ts";
import { wasOutAt, whereabouts } from "./whereabouts.ts";

const centralDubai = { lat: 25.2, lng: 55.27 };

export function buildDay(facts: DayFacts): Day {
  const { date, now, isToday, settings, legs } = facts;
  const locate = locator(facts.areas);
  const minuteOf = (at: Date): number => Math.floor((at.getTime() - dubaiInstant(date).getTime()) / minuteMs);
  const open = legs.filter(({ leg }) => !leg.outcome);
  const shop = settings.shop ?? middleOf(open.flatMap((dayLeg) => locate(dayLeg) ?? []));
  const nowMinute = isToday ? minuteOf(now) : 0;

  const crew = facts.technicians.map(({ id, name, position, ...shifts }): CrewMember => {
    const theirs = legs.filter(({ leg }) => leg.technicianId === id);
    const sighting = { theirs, position, now, shop, pace: settings, locate };
    return {
      ...shifts,
      technicianId: id,
      name,
      bags: shiftOf(settings, id).vanBags,
      onRoad: isToday ? whereabouts(sighting) : null,
      position: isToday && position ? { location: position.location, at: position.at.toISOString() } : null,
      done: theirs.flatMap((dayLeg) => {
        const { leg, order } = dayLeg;
        if (!leg.finishedAt) return [];
        const reached = {
          minute: minuteOf(leg.arrivedAt ?? leg.finishedAt),
          failed: leg.outcome === "failed",
        };
        const reference = referenceOf(order.number);
        return { ...reached, orderId: order.id, leg: leg.kind, reference, location: locate(dayLeg) };
      }),
    };
  });

  const outIds = new Set(crew.flatMap(({ technicianId, onRoad }) => (onRoad ? technicianId : [])));
  const stops = open.map((dayLeg): DayStop => {
    const { leg } = dayLeg;
    return {
      ...stopOf(dayLeg),
      location: locate(dayLeg),
      arrivedMinute: isToday && leg.arrivedAt ? minuteOf(leg.arrivedAt) : null,
      hold: holdOn(facts, dayLeg, outIds.has(leg.technicianId ?? "")),
      obstacle: obstacleTo(facts, dayLeg),
    };
  });
  const { minutesPerStop, detourFactor, speedKmh } = settings;
  return {
    date,
    nowMinute,
    shop,
    minutesPerStop,
    detourFactor,
    speedKmh,
    stops,
    crew,
    vans: vansOf(crew, nowMinute),
  };
}

function stopOf(dayLeg: DayLeg): Omit<DayStop, "location" | "arrivedMinute" | "hold" | "obstacle"> {
  const { leg, order, planned, collectedBags, loadedBags } = dayLeg;
  const address = addressOf(dayLeg);
  return {
    id: stopIdOf(order.id, leg.kind),
    orderId: order.id,
    leg: leg.kind,
    attempt: leg.attempt,
    reference: referenceOf(order.number),
    address: address ? formatAddress({ ...address, details: "" }) : "",
    date: leg.date,
    time: windowText(leg),
    evening: leg.evening ?? undefined,
    urgent: order.priority === "urgent",
    sameDay: speedOf(order) === "same_day",
    bags: bagsOf(dayLeg),
    isLoaded: isLoaded({ bagsExpected: collectedBags, bagsLoaded: loadedBags ?? 0 }),
    approximate: !address?.location,
    technicianId: leg.technicianId,
    isStarted: leg.startedAt !== null,
    // A technician who was chosen by hand is kept until someone unpins the stop.
    pinnedTo: !planned || planned.pinned ? leg.technicianId : null,
    plannedAt: planned?.expectedAt?.toISOString() ?? null,
    approach: planned?.approach ?? null,
  };
}

function holdOn({ isToday, legs }: DayFacts, dayLeg: DayLeg, isVanOut: boolean): DayStop["hold"] {
  const { leg, loadedBags } = dayLeg;
  if (isUnderway(leg) && isToday) return "underway";
  return leg.startedAt || loadedBags || (isVanOut && leftWithVan(dayLeg, legs)) ? "on_board" : null;
}

/** A van takes the deliveries that are ready, and its own, when it leaves. */
function leftWithVan({ leg, order, planned }: DayLeg, legs: DayLeg[]): boolean {
  if (leg.kind === "pickup" || waitOf(order, leg)) return false;
  if (planned) return !planned.leftBehind;
  const theirs = legs.filter((other) => other.leg.technicianId === leg.technicianId);
  return !(leg.assignedAt && wasOutAt(theirs, leg.assignedAt));
}

function obstacleTo({ isToday, legs }: DayFacts, { leg, order }: DayLeg): DayStop["obstacle"] {
  if (!hasReached(order.stage, "confirmed")) return "not_accepted";
  if (awaitsNewSlot(order, leg)) return "needs_rescheduling";
  if (leg.kind === "pickup") return null;
  // Laundry that is due on a later day is taken to be ready by then, unless that day is also its pickup's.
  const isCollectedToo = ({ order: other, leg }: DayLeg): boolean =>
    other.id === order.id && leg.kind === "pickup";
  if (!isToday) return speedOf(order) === "same_day" && legs.some(isCollectedToo) ? "not_ready" : null;
  return waitOf(order, leg);
}

/** An address's pin, or else the centre of its area. */
function locator(areas: Area[]): Locate {
  const found = new Map<string, Area | null>();
  return (dayLeg) => {
    const address = addressOf(dayLeg);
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
