import { fullName } from "@hamper/domain/customers/contact";
import { nameIn } from "@hamper/domain/language/name-in";
import { balanceDueFils } from "@hamper/domain/orders/balance";
import type { Leg } from "@hamper/domain/orders/leg";
import { referenceOf } from "@hamper/domain/orders/order";
import { unacceptedStages } from "@hamper/domain/orders/stages";
import { windowText } from "@hamper/domain/scheduling/slot";
import { inDrivingOrder } from "@hamper/domain/stops/driving-order";
import { type Round, type Stop, stopStateOf } from "@hamper/domain/stops/stop";
import { addDays, dubaiDate, dubaiInstant } from "@hamper/domain/time/dubai-time";
import { and, eq, gte, inArray, isNotNull, isNull, lte, or } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { payingByCard } from "../../money/cards/find-cards.ts";
import { findOrders } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { legs, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { expectedTimes } from "../planner/planned-stops.ts";
import { type TapRow, taps } from "./tables.ts";

/** The caller's stops: overdue, today's and tomorrow's, any under way, and those that ended today. */
export async function roundOf({ db, now }: Installation, caller: Caller): Promise<Round> {
  const ownLegs = await legsOf(db, caller, now());
  const ids = ownLegs.map((leg) => leg.orderId);
  const theirOrders = await findOrders(db, caller.partner.id, { where: inArray(orders.id, ids) });
  const lastTaps = await db
    .select({ tap: taps })
    .from(taps)
    .innerJoin(orders, and(eq(orders.id, taps.orderId), eq(orders.version, taps.version)))
    .where(inArray(taps.orderId, ids));
  const expectedAt = await expectedTimes(db, ids);
  const byCard = await payingByCard(db, ids);

  const stops = theirOrders
    .filter((order) => !unacceptedStages.includes(order.stage))
    .flatMap((order) => {
      const lastTap = lastTaps.find(({ tap }) => tap.orderId === order.id)?.tap;
      return ownLegs
        .filter((leg) => leg.orderId === order.id)
        .map((leg) => ({
          ...stopOf(order, leg, lastTap),
          paysByCard: byCard.has(order.id),
          expectedAt: leg.outcome ? null : expectedAt(order.id, leg.kind),
        }));
    });
  return { now: now().toISOString(), stops: inDrivingOrder(stops) };
}

function legsOf(db: Database, caller: Caller, now: Date): Promise<(Leg & { orderId: string })[]> {
  const today = dubaiDate(now);
  const near = or(lte(legs.date, addDays(today, 1)), isNotNull(legs.startedAt));
  const endedToday = gte(legs.finishedAt, dubaiInstant(today));
  return db
    .select()
    .from(legs)
    .where(
      and(
        eq(legs.partnerId, caller.partner.id),
        eq(legs.technicianId, personOf(caller).id),
        or(isNull(legs.outcome), endedToday),
        near,
      ),
    );
}

function stopOf(
  order: StoredOrder,
  leg: Leg,
  tap: TapRow | undefined,
): Omit<Stop, "expectedAt" | "paysByCard"> {
  const tappedHere = tap?.leg === leg.kind && tap.attempt === leg.attempt;
  return {
    orderId: order.id,
    leg: leg.kind,
    attempt: leg.attempt,
    reference: referenceOf(order.number),
    state: stopStateOf(order, leg),
    date: leg.date,
    time: windowText(leg),
    urgent: order.priority === "urgent",
    customerName: fullName(order.contact),
    phone: order.contact.phoneNumber,
    address: order.address,
    handover: leg.handover,
    notes: order.contact.comments,
    services: order.services.map((service) => nameIn(service)),
    amountFils: balanceDueFils(order),
    amountIfLateFils: balanceDueFils({ ...order, express: false }),
    amountIsEstimate: !order.billed,
    bagCount: leg.bagCount,
    bagsExpected: leg.kind === "delivery" ? order.pickup.bagCount : null,
    arrivedAt: leg.arrivedAt?.toISOString() ?? null,
    finishedAt: leg.finishedAt?.toISOString() ?? null,
    lastTap:
      tappedHere && tap.undoPoint
        ? { id: tap.id, at: tap.at.toISOString(), from: tap.undoPoint.state }
        : null,
  };
}
