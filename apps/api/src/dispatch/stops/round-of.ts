import { speedOf } from "@hamper/domain/catalogue/speed";
import { fullName } from "@hamper/domain/customers/full-name";
import { nameIn } from "@hamper/domain/language/name-in";
import { type EarlierState, restored } from "@hamper/domain/orders/earlier-state";
import type { Leg } from "@hamper/domain/orders/leg";
import { referenceOf } from "@hamper/domain/orders/order";
import { unacceptedStages } from "@hamper/domain/orders/stages";
import { stopIdOf } from "@hamper/domain/planner/day";
import { legAddress } from "@hamper/domain/scheduling/leg-address";
import { dayStart, type OpeningHours, workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { workingDay, writtenSlot } from "@hamper/domain/scheduling/slot";
import { doorAmountsOf } from "@hamper/domain/stops/door-amounts";
import { inDrivingOrder } from "@hamper/domain/stops/driving-order";
import { type Round, type Stop, stopStateOf } from "@hamper/domain/stops/stop";
import { addDays, dubaiInstant, type IsoDate } from "@hamper/domain/time/dubai-time";
import { and, eq, gte, isNotNull, isNull, or, sql } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { payingByCard } from "../../money/cards/find-cards.ts";
import { payments } from "../../money/payments/tables.ts";
import { ordersWithIds } from "../../orders/records/find-orders.ts";
import { isDueBy } from "../../orders/records/leg-rules.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { legs, orderMoves, orders } from "../../orders/records/tables.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { wholeRow } from "../../platform/database/whole-row.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { shiftToday } from "../planner/day-shifts.ts";
import { forecastsFor } from "../planner/forecasts.ts";
import { joinPlannedStop } from "../planner/planned-stops.ts";
import { plannedStops } from "../planner/tables.ts";
import { joinLoadedBags } from "../vans/loaded-bags.ts";
import { loadedBags } from "../vans/tables.ts";
import { claimsForRound } from "./claims-for-round.ts";
import { type TapRow, taps } from "./tables.ts";

const { placeholder } = sql;

const findLegs = prepared((db) =>
  db
    .select({
      leg: wholeRow(legs),
      tap: taps,
      earlier: orderMoves.earlier,
      plannedAt: plannedStops.expectedAt,
      paidFils: payments.amountFils,
      bagsLoaded: loadedBags.bags,
    })
    .from(legs)
    .innerJoin(orders, eq(orders.id, legs.orderId))
    .leftJoin(taps, and(eq(taps.orderId, orders.id), eq(taps.version, orders.version)))
    .leftJoin(orderMoves, eq(orderMoves.eventId, taps.eventId))
    .leftJoin(
      payments,
      and(
        eq(payments.partnerId, taps.partnerId),
        eq(payments.key, sql`${taps.id}::text`),
        eq(payments.kind, "payment"),
      ),
    )
    .leftJoin(plannedStops, and(joinPlannedStop, isNull(legs.outcome)))
    .leftJoin(loadedBags, joinLoadedBags)
    .where(
      and(
        eq(legs.partnerId, placeholder("partnerId")),
        eq(legs.technicianId, placeholder("technicianId")),
        or(isNull(legs.outcome), gte(legs.finishedAt, placeholder("began"))),
        or(isDueBy(placeholder("tomorrow")), isNotNull(legs.startedAt), eq(orders.stage, "out_for_delivery")),
      ),
    ),
);

/** The caller's stops: overdue, today's and tomorrow's, any under way, and those that ended today. */
export async function roundOf({ db, now }: Installation, caller: Caller): Promise<Round> {
  const { settings } = caller.partner;
  const today = workingDayAt(settings, now());
  const day = { now: now().toISOString(), today };
  if (caller.leftAt) return { ...day, shift: { hours: null, isOnShift: false }, stops: [], claims: [] };
  const shift = await shiftToday(db, caller.partner, personOf(caller).id, now());
  const ownLegs = await findLegs(db, {
    partnerId: caller.partner.id,
    technicianId: personOf(caller).id,
    began: dayStart(settings, today).toISOString(),
    tomorrow: addDays(today, 1),
  });
  const ids = ownLegs.map(({ leg }) => leg.orderId);
  const theirOrders = await ordersWithIds(db, caller.partner.id, ids);
  const byCard = await payingByCard(db, ids);
  const claims = await claimsForRound(db, caller, now());
  const planned = ownLegs.flatMap(({ leg, plannedAt }) => (plannedAt ? leg : []));
  const forecasts = await forecastsFor(db, caller.partner, personOf(caller).id, planned, now());

  const stops = theirOrders
    .filter((order) => !unacceptedStages.includes(order.stage))
    .flatMap((order) =>
      ownLegs
        .filter(({ leg }) => leg.orderId === order.id)
        .map(({ leg, tap, earlier, plannedAt, paidFils, bagsLoaded }) => ({
          ...stopOf(order, leg),
          dayStartsAt: lateStart(settings, workingDay(leg)),
          lastTap: tap && earlier && undoable(order, leg, tap, earlier, paidFils ?? 0),
          bagsLoaded: bagsLoaded ?? 0,
          plannedAt: plannedAt?.toISOString() ?? null,
          claimed: claims.saysDone(order.id, leg.kind),
          paysByCard: byCard.has(order.id),
          expectedAt: leg.outcome
            ? null
            : (forecasts.get(stopIdOf(order.id, leg.kind))?.expectedAt.toISOString() ?? null),
        })),
    );
  return { ...day, shift, stops: inDrivingOrder(stops), claims: claims.own };
}

function stopOf(order: StoredOrder, leg: Leg): Omit<Stop, "expectedAt" | "paysByCard" | "lastTap"> {
  return {
    orderId: order.id,
    leg: leg.kind,
    attempt: leg.attempt,
    reference: referenceOf(order.number),
    ticket: order.ticket || undefined,
    state: stopStateOf(order, leg),
    date: leg.date,
    ...writtenSlot(leg),
    rescheduled: leg.outcome === "rescheduled",
    isOut: order.stage === "out_for_delivery",
    urgent: order.priority === "urgent",
    sameDay: speedOf(order) === "same_day",
    practice: order.practice,
    customerName: fullName(order.contact),
    phone: order.contact.phoneNumber,
    address: legAddress(order, leg.kind),
    handover: leg.handover,
    notes: order.contact.comments,
    services: order.services.map((service) => nameIn(service)),
    ...doorAmountsOf(order, leg.kind),
    amountIsEstimate: !order.billed,
    bagCount: leg.bagCount,
    bagsExpected: leg.kind === "delivery" ? order.pickup.bagCount : null,
    arrivedAt: leg.arrivedAt?.toISOString() ?? null,
    finishedAt: leg.finishedAt?.toISOString() ?? null,
  };
}

function lateStart(calendar: OpeningHours, day: IsoDate): string | undefined {
  const start = dayStart(calendar, day);
  return start > dubaiInstant(day) ? start.toISOString() : undefined;
}

function undoable(
  order: StoredOrder,
  { kind, attempt }: Leg,
  tap: TapRow,
  earlier: EarlierState,
  paidFils: number,
): Stop["lastTap"] {
  if (tap.leg !== kind || tap.attempt !== attempt) return null;
  const undone = restored(order, earlier);
  return { id: tap.id, at: tap.at.toISOString(), from: stopStateOf(undone, undone[kind]), paidFils };
}
