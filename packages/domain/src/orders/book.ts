import { m } from "@hamper/messages";
import { baseLocale } from "@hamper/messages/runtime";
import { openingBilling } from "../billing/billing.ts";
import type { PriceListItem } from "../billing/price-list.ts";
import type { Contact } from "../customers/contact.ts";
import { readMobile } from "../customers/phone.ts";
import { repriced } from "../pricing/price-bill.ts";
import { Refusal } from "../refusal.ts";
import { checkSequence, checkSlot } from "../scheduling/check-slot.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { readSlot } from "../scheduling/read-slot.ts";
import { checkZoneDay } from "../scheduling/zone-days.ts";
import { ratesIn } from "../zones/rates-in.ts";
import type { Zone } from "../zones/zone.ts";
import { bookedWork } from "./booked-work.ts";
import type { BookingRequest } from "./booking-request.ts";
import type { BookingSettings } from "./booking-settings.ts";
import { bookingTerms } from "./booking-terms.ts";
import { checkPrice } from "./check-price.ts";
import { withDerivedFlags } from "./derived-flags.ts";
import { readHandover } from "./handover.ts";
import { type Leg, newLeg } from "./leg.ts";
import type { Order, Source } from "./order.ts";
import { withoutRepeatedAddress } from "./without-repeated-address.ts";

export const maxUnacceptedOrdersPerPhone = 10;

type Circumstances = {
  settings: BookingSettings;
  source: Source;
  verified: boolean;
  now: Date;
  chosenAt: Date;
  /** The zone of the address, if it is in one. */
  zone?: Zone | null;
  /** That of the delivery's address, which decides only its days. */
  deliveryZone?: Zone | null;
  /** The entries that the request counts, if it counts any. */
  priceList?: PriceListItem[];
};

/** Turns a booking request into a new order at the partner's own prices, or refuses it. */
export function book(
  request: BookingRequest,
  {
    settings,
    source,
    verified,
    now,
    chosenAt,
    zone = null,
    deliveryZone = zone,
    priceList = [],
  }: Circumstances,
): Order {
  const { flow, customerDetails: contact } = request;
  checkContact(contact, source);
  if (request.tip > 0 && flow !== "five-step") throw new Refusal("invalid", m.tip_needs_five_step(), "tip");

  const pickup = readLeg("pickup", request, settings, now);
  const delivery = readLeg("delivery", request, settings, now, pickup);
  const override = source === "office" && request.override === true;
  const rules = { calendar: settings, now, chosenAt, trusted: source !== "online", override };
  checkSlot("pickup", pickup, rules);
  checkSequence(pickup, delivery);
  checkSlot("delivery", delivery, rules);
  if (!override) {
    checkZoneDay("pickup", pickup, zone);
    checkZoneDay("delivery", delivery, deliveryZone);
  }

  const { services, items } = bookedWork(request, settings.services, priceList);
  const order: Omit<Order, "lines"> = {
    stage: "new",
    source,
    ticket: "",
    frequency: request.frequency,
    priority: "normal",
    flags: [],
    verified,
    practice: request.practice ?? false,
    locale: request.locale ?? baseLocale,
    contact,
    ...withoutRepeatedAddress(request),
    ...bookingTerms(
      flow,
      { services, pickup, delivery, tip: request.tip },
      { ...settings, ...ratesIn(zone, settings) },
    ),
    ...openingBilling(request),
    items,
    pickup,
    delivery,
  };
  checkPrice(request, order, settings.services);
  return withDerivedFlags(repriced(order));
}

function checkContact({ phoneNumber, email }: Contact, source: Source): void {
  if (source === "online" && !readMobile(phoneNumber)) {
    throw new Refusal("invalid", m.phone_invalid(), "customerDetails.phoneNumber");
  }
  if (source !== "office" && !email)
    throw new Refusal("invalid", m.email_required(), "customerDetails.email");
}

function readLeg(
  kind: LegKind,
  request: BookingRequest,
  settings: BookingSettings,
  now: Date,
  pickup?: Leg,
): Leg {
  const written = request[`${kind}Details`];
  const handover = readHandover(written.option);
  if (!handover)
    throw new Refusal("invalid", m.handover_unreadable({ text: written.option }), `${kind}Details.option`);
  return newLeg(kind, handover, readSlot(kind, written, settings, now, pickup));
}
