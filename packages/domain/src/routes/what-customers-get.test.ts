// The office shares many of these shapes. Before adding a field here, ask whether a stranger may read it.
import { expect, test } from "vitest";
import { Storefront } from "../partners/storefront.ts";
import {
  address,
  answersOpenTo,
  area,
  byWeight,
  customerOrder,
  fields,
  fieldsOf,
  joined,
  laundryTerms,
  openingHours,
  origin,
  sameDay,
  zone,
} from "../testing/fields.ts";

const offer = fields(
  "id name nameAr description icon tags extraTag note priceInfo priceFils turnaroundDays sameDay",
  { byWeight },
);
const day = fields("date available reason", {
  slots: fields("time date evening express sameDay available reason"),
});
const availability = fields("now", {
  pickup: day,
  delivery: joined(day, fields("daysAfterPickup express sameDay")),
});
const place = fields("street area", { location: fields("lat lng") });
const sentCode = fields("outcome channel channels resendInSeconds testCode codeId");
const message = fields("id from text createdAt");
const complaint = fields("ticketId reason details status createdAt closedAt answer");
const rating = fields("canRate", { rating: fields("stars comment createdAt") });
const card = fields("news payNowFils paidFils testPaidFils testMode", { card: fields("brand last4") });
const messageSwitch = fields("stopped available", { whatsapp: fields("optedIn") });
const series = fields("frequency status", {
  upcoming: fields("date time evening skipped", { order: fields("reference link") }),
});

test("a visitor, or whoever holds an order's link, gets these fields and no others", () => {
  expect(answersOpenTo("anyone")).toEqual({
    "GET /api/services": offer,
    "GET /api/prices": fields("deliveryFeeFils freeDeliveryAboveFils minimumOrderFils expressPercent", {
      zone,
      sameDay,
      offers: fields("", { "seven-step": offer, "five-step": offer }),
    }),
    "GET /api/price-list": fields("success nextCursor", {
      data: fields(
        "id garment name nameAr category categoryAr serviceId serviceName unit takesFraction priceFils priceInfo",
      ),
    }),
    "GET /api/availability": availability,
    "GET /api/areas": area,
    "GET /api/zones": joined(zone, fields("areaIds")),
    "GET /api/terms": laundryTerms,
    "GET /api/terms/:version": laundryTerms,
    "GET /api/map": fields("url attribution"),
    "GET /api/places": place,
    "GET /api/places/at": place,
    "GET /api/cards/offer": fields("publishableKey live"),
    "POST /api/cards/setups": fields("clientSecret"),
    "POST /api/verification/send": joined(sentCode, fields("verificationToken")),
    "GET /api/verification/codes/:id": fields("state channel error"),
    "POST /api/verification/check": fields("verificationToken"),
    "POST /api/log-in/send": sentCode,
    "POST /api/log-in/check": fields("verificationToken", {
      customer: fields("firstName lastName email", { company: fields("name trn"), address }),
    }),
    "POST /api/orders": joined(
      customerOrder,
      origin,
      fields("id refNo alreadyBooked flags verified priority source"),
    ),
    "GET /api/orders/booked": joined(
      customerOrder,
      origin,
      fields("id refNo alreadyBooked flags verified priority source"),
    ),

    "GET /api/order-links/:token": customerOrder,
    "POST /api/order-links/:token/actions": customerOrder,
    "GET /api/order-links/:token/tracking": joined(
      rating,
      fields("needsNewTime expectedAt runsLate stopsBefore", {
        van: fields("ageMs", { location: fields("lat lng") }),
        order: customerOrder,
        timeline: fields("milestone at"),
        chat: message,
        complaints: complaint,
        entries: fields("id kind method amountFils mark returned at"),
        invoices: fields("kind number issuedAt totalFils advance url pdfUrl"),
        series,
      }),
    ),
    "GET /api/order-links/:token/availability": availability,
    "POST /api/order-links/:token/chat": message,
    "POST /api/order-links/:token/complaints": complaint,
    "POST /api/order-links/:token/rating": rating,
    "GET /api/order-links/:token/card": card,
    "POST /api/order-links/:token/card": card,
    "POST /api/order-links/:token/checkout": fields("url"),
    "GET /api/order-links/:token/message-switch": messageSwitch,
    "POST /api/order-links/:token/message-switch": messageSwitch,
    "POST /api/order-links/:token/whatsapp-opt-in": messageSwitch,
    "POST /api/order-links/:token/series/skip": series,
    "POST /api/order-links/:token/series/stop": series,
  });
});

test("a customer's page carries these fields and no others", () => {
  expect(fieldsOf(Storefront)).toEqual(
    joined(
      openingHours,
      fields(
        `slug isDefault name helpPhone bookingEmail brandColour typeface corners logoUrl deliveryFeeFils minimumOrderFils
        expressPercent areasNarrowed zoned daysByZone freeDeliveryAboveFils termsVersion chargesVat trial verification logIn whatsapp`,
        { zone, sameDay, offers: fields("", { "seven-step": offer, "five-step": offer }) },
      ),
    ),
  );
});
