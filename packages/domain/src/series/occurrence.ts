import * as v from "valibot";
import { offersOf } from "../catalogue/offer.ts";
import { orderServices } from "../catalogue/ordered-service.ts";
import { promiseOf } from "../catalogue/speed.ts";
import { book } from "../orders/book.ts";
import { BookingRequest } from "../orders/booking-request.ts";
import type { BookingSettings } from "../orders/booking-settings.ts";
import { withDerivedFlags } from "../orders/derived-flags.ts";
import { withFlag } from "../orders/flags.ts";
import type { Leg } from "../orders/leg.ts";
import type { Order } from "../orders/order.ts";
import { repriced, withPromise } from "../pricing/price-bill.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { isOpenFor } from "../scheduling/opening-hours.ts";
import { speedBetween } from "../scheduling/speed-between.ts";
import { comesOn } from "../scheduling/zone-days.ts";
import { addDays, type IsoDate } from "../time/dubai-time.ts";
import type { Zone } from "../zones/zone.ts";
import type { Plan } from "./plan.ts";

/**
 * A series' order for one day, at today's rates. Who and where come from its latest order, so that a
 * corrected address carries on. A slot that is closed, or outside its zone's days, is booked and flagged for the office.
 */
export function occurrenceOf(
  plan: Plan,
  date: IsoDate,
  latest: Order,
  settings: BookingSettings,
  now: Date,
  zones: Record<LegKind, Zone | null>,
): Order {
  const request = v.parse(BookingRequest, {
    customerDetails: latest.contact,
    address: latest.address,
    deliveryAddress: latest.deliveryAddress,
    flow: latest.flow,
    locale: latest.locale,
    tip: latest.tipPercent,
    askAboveFils: latest.askAboveFils,
    frequency: plan.frequency,
    selectedServices: plan.services,
    pickupDetails: { ...plan.pickup, date },
    deliveryDetails: { ...plan.delivery, date: addDays(date, plan.daysToDelivery) },
    override: true,
  });
  const booked = book(request, {
    settings,
    source: "office",
    verified: latest.verified,
    now,
    chosenAt: now,
    zone: zones.pickup,
  });
  const order = {
    ...withWithdrawnServices(withClosedNights(booked, plan, settings), latest, settings),
    source: latest.source,
  };
  const open = [order.pickup, order.delivery].every(
    (leg) => isOpenFor(settings, leg) && comesOn(zones[leg.kind], leg),
  );
  return open ? order : withFlag(order, "needs_rescheduling");
}

/** A night that is now closed is still that evening's, so that closing it makes no order dearer. */
function withClosedNights(order: Order, plan: Plan, settings: BookingSettings): Order {
  const legOf = (kind: LegKind): Leg => {
    const leg = order[kind];
    const isClosedNight = plan[kind].afterMidnight && !isOpenFor(settings, leg);
    return isClosedNight ? { ...leg, evening: addDays(leg.date, -1) } : leg;
  };
  const [pickup, delivery] = [legOf("pickup"), legOf("delivery")];
  const speed = speedBetween(order, pickup, delivery);
  return withDerivedFlags(withPromise({ ...order, pickup, delivery }, promiseOf(speed)));
}

/** A service that has been hidden or removed keeps its last price, and the office decides whether to go on. */
function withWithdrawnServices(order: Order, latest: Order, settings: BookingSettings): Order {
  const listed = settings.services.map((service) => ({ ...service, hidden: false }));
  const services = orderServices(order.services, [...offersOf(listed, order.flow), ...latest.services]);
  const withdrawn = services.some(({ unknown }, index) => !unknown && order.services[index]?.unknown);
  return withdrawn
    ? withDerivedFlags(withFlag(repriced({ ...order, services }), "no_longer_offered"))
    : order;
}
