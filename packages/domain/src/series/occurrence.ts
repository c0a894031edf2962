import * as v from "valibot";
import { book } from "../orders/book.ts";
import { BookingRequest } from "../orders/booking-request.ts";
import type { BookingSettings } from "../orders/booking-settings.ts";
import { withFlag } from "../orders/flags.ts";
import type { Order } from "../orders/order.ts";
import { isOpenFor } from "../scheduling/opening-hours.ts";
import { addDays, type IsoDate } from "../time/dubai-time.ts";
import type { Plan } from "./plan.ts";

/**
 * A series' order for one day, at today's rates. Who and where come from its latest order, so that a
 * corrected address carries on. A closed slot is booked all the same, and flagged for the office.
 */
export function occurrenceOf(
  plan: Plan,
  date: IsoDate,
  latest: Order,
  settings: BookingSettings,
  now: Date,
): Order {
  const request = v.parse(BookingRequest, {
    customerDetails: latest.contact,
    address: latest.address,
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
  const booked = book(request, { settings, source: "office", verified: latest.verified, now, chosenAt: now });
  const order = { ...booked, source: latest.source };
  const open = isOpenFor(settings, order.pickup) && isOpenFor(settings, order.delivery);
  return open ? order : withFlag(order, "needs_rescheduling");
}
