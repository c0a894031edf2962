import { fullName } from "../customers/full-name.ts";
import type { Order } from "../orders/order.ts";
import type { CrewMember, Day, DayStop } from "../planner/day.ts";
import { forecastsOf } from "../planner/forecast.ts";
import { legAddress } from "../scheduling/leg-address.ts";
import { doorAmountsOf } from "../stops/door-amounts.ts";
import { inDrivingOrder } from "../stops/driving-order.ts";
import { amountToCollectFils, dueBy } from "../stops/stop.ts";
import type { RunSheet, SheetStop, Wait } from "./run-sheet.ts";

export type SheetFacts = { day: Day; now: Date; orders: Map<string, Order>; byCard: Set<string> };

/** As on the phone, a booking that nobody has accepted is not yet a stop. */
export function stopsOfSheet({ stops }: Day, technicianId: string | null): DayStop[] {
  return stops.filter((stop) => stop.technicianId === technicianId && stop.obstacle !== "not_accepted");
}

export function runSheetOf(facts: SheetFacts, { technicianId, name }: CrewMember): RunSheet {
  const route = forecastsOf(facts.day, technicianId);
  const offRoute = stopsOfSheet(facts.day, technicianId)
    .filter(({ id }) => !route.some(({ stop }) => stop.id === id))
    .map((stop) => ({ ...stop, expectedAt: null, finishedAt: null }));

  const rows = [
    ...route,
    ...inDrivingOrder(offRoute).map((stop) => ({ stop, expectedAt: null, lateMinutes: 0 })),
  ].flatMap(({ stop, expectedAt, lateMinutes }): SheetStop | [] => {
    const order = facts.orders.get(stop.orderId);
    if (!order) return [];
    const waitsFor = waitOf(stop, order);
    const paysByCard = facts.byCard.has(stop.orderId);
    return {
      ...particularsOf(stop, order),
      ...amountsOf(stop, order, paysByCard, facts.now),
      waitsFor,
      expectedAt: waitsFor ? null : (expectedAt?.toISOString() ?? null),
      runsLate: !waitsFor && lateMinutes > 0,
      paysByCard,
    };
  });
  return {
    technicianId,
    name,
    stops: rows.filter(({ waitsFor }) => !waitsFor),
    waiting: rows.filter(({ waitsFor }) => waitsFor),
  };
}

/** Paper cannot follow the clock, so a delivery has what the phone asks for now, and all that it will ask for later. */
function amountsOf(
  stop: DayStop,
  order: Order,
  paysByCard: boolean,
  now: Date,
): Pick<SheetStop, "amountFils" | "ifLate"> {
  if (stop.leg === "pickup") return { amountFils: 0, ifLate: [] };
  const arrivedAt = order.delivery.arrivedAt?.toISOString() ?? null;
  const door = { ...stop, ...doorAmountsOf(order, stop.leg), paysByCard, arrivedAt };
  const deadlines = [dueBy(door), ...(door.lateSurcharge ? [new Date(door.lateSurcharge.until)] : [])];
  const ifLate = deadlines.flatMap((deadline) => {
    const amountFils = amountToCollectFils(door, new Date(deadline.getTime() + 1));
    const isDrop = deadline >= now && amountFils < amountToCollectFils(door, deadline);
    return isDrop ? { after: deadline.toISOString(), amountFils } : [];
  });
  return { amountFils: amountToCollectFils(door, now), ifLate };
}

function waitOf({ obstacle, leg }: DayStop, order: Order): Wait | null {
  if (obstacle && obstacle !== "not_accepted") return obstacle;
  return legAddress(order, leg) ? null : "no_address";
}

function particularsOf(
  { id, leg, reference, date, time, evening, urgent, sameDay }: DayStop,
  order: Order,
): Omit<SheetStop, "waitsFor" | "expectedAt" | "runsLate" | "paysByCard" | "amountFils" | "ifLate"> {
  return {
    ...{ id, leg, reference, date, time, evening, urgent, sameDay },
    ticket: order.ticket,
    practice: order.practice,
    customerName: fullName(order.contact),
    phone: order.contact.phoneNumber,
    address: legAddress(order, leg),
    handover: order[leg].handover,
    notes: order.contact.comments,
    bags: leg === "delivery" ? order.pickup.bagCount : null,
    amountIsEstimate: !order.billed,
  };
}
