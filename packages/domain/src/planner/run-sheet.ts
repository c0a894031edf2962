import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { promiseOf } from "../catalogue/speed.ts";
import { fullName } from "../customers/contact.ts";
import { Id } from "../input/fields.ts";
import { balanceDueFils } from "../orders/balance.ts";
import { handovers } from "../orders/handover.ts";
import type { Order } from "../orders/order.ts";
import { withPromise } from "../pricing/price-bill.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { inDrivingOrder } from "../stops/driving-order.ts";
import { stopStateOf } from "../stops/stop.ts";
import { sumOf } from "../sum-of.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import type { CrewMember, Day, DayStop } from "./day.ts";
import { forecastsOfTechnician } from "./forecasts-of-technician.ts";

const waits = ["needs_rescheduling", "not_ready", "awaiting_approval", "no_address"] as const;
export type Wait = (typeof waits)[number];

export const SheetStop = v.object({
  id: v.string(),
  leg: v.picklist(legKinds),
  reference: v.string(),
  ticket: v.string(),
  date: v.string(),
  time: v.string(),
  evening: v.optional(v.string()),
  expectedAt: v.nullable(v.string()),
  runsLate: v.boolean(),
  /** Why it cannot be driven yet. */
  waitsFor: v.nullable(v.picklist(waits)),
  urgent: v.boolean(),
  sameDay: v.boolean(),
  practice: v.boolean(),
  customerName: v.string(),
  phone: v.string(),
  address: v.nullable(Address),
  handover: v.picklist(handovers),
  notes: v.string(),
  /** For a delivery, the bags counted at the pickup. */
  bags: v.nullable(v.number()),
  amountFils: v.number(),
  amountIsEstimate: v.boolean(),
  /** It holds a surcharge that a late delivery loses. */
  fallsIfLate: v.boolean(),
  paysByCard: v.boolean(),
});
export type SheetStop = v.InferOutput<typeof SheetStop>;

/** A technician's open stops in driving order, and apart from them those that must wait. */
export const RunSheet = v.object({
  technicianId: v.string(),
  name: v.string(),
  stops: v.array(SheetStop),
  waiting: v.array(SheetStop),
});
export type RunSheet = v.InferOutput<typeof RunSheet>;

export const RunSheetChoice = v.object({ date: v.optional(CalendarDate), technician: v.optional(Id) });
export type RunSheetChoice = v.InferOutput<typeof RunSheetChoice>;

export const RunSheets = v.object({
  date: v.string(),
  madeAt: v.string(),
  sheets: v.array(RunSheet),
  /** The day's stops that have no technician, and so are on no sheet. */
  unassigned: v.number(),
});
export type RunSheets = v.InferOutput<typeof RunSheets>;

export type SheetFacts = { day: Day; isToday: boolean; orders: Map<string, Order>; byCard: Set<string> };

/** As on the phone, a booking that nobody has accepted is not yet a stop. */
export function stopsOfSheet({ stops }: Day, technicianId: string | null): DayStop[] {
  return stops.filter((stop) => stop.technicianId === technicianId && stop.obstacle !== "not_accepted");
}

export function runSheetOf(facts: SheetFacts, { technicianId, name }: CrewMember): RunSheet {
  const route = forecastsOfTechnician(facts.day, technicianId);
  const offRoute = stopsOfSheet(facts.day, technicianId)
    .filter(({ id }) => !route.some(({ stop }) => stop.id === id))
    .map((stop) => ({ ...stop, expectedAt: null, finishedAt: null }));

  const rows = [
    ...route,
    ...inDrivingOrder(offRoute).map((stop) => ({ stop, expectedAt: null, lateMinutes: 0 })),
  ].flatMap(({ stop, expectedAt, lateMinutes }): SheetStop | [] => {
    const order = facts.orders.get(stop.orderId);
    if (!order) return [];
    const waitsFor = waitOf(stop, order, facts.isToday);
    return {
      ...particularsOf(stop, order),
      waitsFor,
      expectedAt: waitsFor ? null : (expectedAt?.toISOString() ?? null),
      runsLate: !waitsFor && lateMinutes > 0,
      paysByCard: facts.byCard.has(stop.orderId),
    };
  });
  return {
    technicianId,
    name,
    stops: rows.filter(({ waitsFor }) => !waitsFor),
    waiting: rows.filter(({ waitsFor }) => waitsFor),
  };
}

/** What the stops that can be driven should bring in at the door. */
export function sheetTotalFils({ stops }: RunSheet): number {
  return sumOf(stops, ({ paysByCard, amountFils }) => (paysByCard ? 0 : amountFils));
}

/** Laundry that is due on a later day is taken to be ready by then. */
function waitOf({ obstacle, leg }: DayStop, order: Order, isToday: boolean): Wait | null {
  if (obstacle && obstacle !== "not_accepted") return obstacle;
  if (!order.address) return "no_address";
  return isToday && stopStateOf(order, order[leg]) === "not_ready" ? "not_ready" : null;
}

function particularsOf(
  { id, leg, reference, date, time, evening, urgent, sameDay }: DayStop,
  order: Order,
): Omit<SheetStop, "waitsFor" | "expectedAt" | "runsLate" | "paysByCard"> {
  const isDelivery = leg === "delivery";
  const dueFils = (bill: Order): number => (isDelivery ? Math.max(0, balanceDueFils(bill)) : 0);
  return {
    ...{ id, leg, reference, date, time, evening, urgent, sameDay },
    ticket: order.ticket,
    practice: order.practice,
    customerName: fullName(order.contact),
    phone: order.contact.phoneNumber,
    address: order.address,
    handover: order[leg].handover,
    notes: order.contact.comments,
    bags: isDelivery ? order.pickup.bagCount : null,
    amountFils: dueFils(order),
    amountIsEstimate: !order.billed,
    fallsIfLate: dueFils(withPromise(order, promiseOf("standard"))) < dueFils(order),
  };
}
