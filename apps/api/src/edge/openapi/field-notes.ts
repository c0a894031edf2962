import { Clause } from "@hamper/domain/laundry-terms/laundry-terms";
import { Reschedule } from "@hamper/domain/orders/action";
import { BookingRequest, WrittenSlot } from "@hamper/domain/orders/booking-request";
import { FeedEntry, FeedPage, FeedQuery } from "@hamper/domain/orders/change-feed";
import { EventDetails } from "@hamper/domain/orders/history";
import { OrderQuery, OrderUpdate } from "@hamper/domain/orders/order-query";
import { OrderView } from "@hamper/domain/orders/order-view";
import { Settings } from "@hamper/domain/partners/settings";
import { WholeSettings } from "@hamper/domain/partners/whole-settings";
import { IdempotencyHeaders } from "@hamper/domain/routes/parts";
import { AvailabilityQuery } from "@hamper/domain/scheduling/availability";
import type * as v from "valibot";
import { moneyNotes } from "./money-notes.ts";
import { about } from "./note.ts";
import { priceNotes } from "./price-notes.ts";
import { switchingNotes } from "./switching-notes.ts";

/** Kept here rather than in the schemas, which every customer's browser downloads. */
const notes = [
  about(BookingRequest, {
    selectedServices: "Priced by id. An unknown id counts 0 and flags the order. Quantities go in items.",
    address: 'Without one, the order is flagged "Address needed".',
    deliveryAddress:
      "Where the laundry goes back to, if not to address. Its zone decides the delivery's days, and that of address the price.",
    flow: "Whose terms apply. Only five-step has a delivery fee and a tip.",
    frequency: "once, weekly, every-two-weeks or every-four-weeks.",
    tip: "A percentage of the services.",
    locale: "The language of the customer's messages.",
    askAboveFils: "A larger bill holds the delivery until the customer approves it.",
    whatsappOptIn:
      "true if the customer agreed to WhatsApp messages from the laundry, by name; false withdraws. Left out, their last answer stands.",
    expectedTermsVersion:
      "The version of GET /api/terms that the customer was shown, or 0 for none. If another is in force, the answer is 409 terms_changed.",
    verificationToken: "Proof of the phone number. Not needed with a key.",
    separate:
      "true if the customer knows of their earlier order for these slots, and wants another. false to be given that order even if this one differs from it. Not needed with a key.",
    attribution:
      "Where the customer came from: an object with any of utm_source, utm_medium, utm_campaign, utm_term, utm_content, utm_id, a click id such as gclid or fbclid, referrer and site. utmSource and source are understood too. What is too long is cut, and what cannot be read is left out: it never refuses a booking, and is no part of a retry's comparison.",
    visit: "For Hamper's own booking forms, whose steps the funnel counts.",
    override: "Lets signed-in staff book a full or closed slot. Ignored for keys.",
  }),
  about(BookingRequest.entries.customerDetails, {
    phoneNumber: "A UAE mobile in any spelling. Keys may also give a landline, or another country's number.",
    email: "Required, except from signed-in staff.",
  }),
  about(BookingRequest.entries.pickupDetails, { option: "in-person, outside or reception." }),
  about(WrittenSlot, {
    date: 'A day in Dubai: 2027-01-12, "Today", "Tomorrow", or "+2 days" from the pickup.',
    time: "A window inside opening hours, such as 09:00-10:00.",
  }),
  about(OrderUpdate, {
    status: "Forward only, or cancelled.",
    notes: "Appended to the history.",
    changedBy: "A label, stored beside the key's name.",
    version: "The change is refused with 409 unless the order is still at this version.",
  }),
  about(OrderQuery, {
    q: "Part of a reference, name, phone number or service.",
    from: "The first Dubai day on which orders were received, such as 2027-01-12.",
    to: "The last such day, included.",
    pickup_date: "Only orders with this pickup_date. A slot after midnight is under its own date.",
    delivery_date: "Only orders with this delivery_date. A slot after midnight is under its own date.",
    pickup_day: "Only pickups of this working day. A slot after midnight is under its pickup_evening.",
    delivery_day: "Only deliveries of this working day. A slot after midnight is under its delivery_evening.",
    updated_since: "An ISO timestamp. To miss nothing, poll /api/changes instead.",
    unpaid: "Only orders whose bill is still owed.",
    sort: "Rising, or falling after a minus. Ties go by reference, and status follows the life cycle. Without it, the newest come first.",
    cursor: "The previous page's nextCursor, under the same sort.",
  }),
  about(OrderView, {
    delivery_address: "Null if the delivery goes to address.",
    bill_refused: "The customer has said no to this total. It still awaits approval.",
    approved_amount: "The latest total that the customer approved, or accepted as a quote.",
    attribution: "The tags that the booking came with, or null. referrer and site are hosts only.",
    traffic_source:
      "utm_source in lower case, else a click id's network, else the referring site. With none of them: direct, office, api or carried_over.",
    ref_no: "The reference that people use. It grants no access.",
    stage: "The life cycle's own, finer, stage.",
    version: "Rises with every change.",
    agreed_delivery:
      "The last slot that the customer agreed to, if the laundry has since moved the delivery for its own sake.",
    pickup_evening:
      "Only for a slot after midnight: the working day that it belongs to, the day before pickup_date.",
    delivery_evening: "The same for the delivery. Express and turnaround count by working day.",
    express: "Whether the final bill has the express surcharge. A late handover waives it.",
    express_percent: "The laundry's rate as of the booking, whether or not the order is express.",
    same_day:
      "Whether the order is at the same-day rate, which takes the place of express. After a late handover it is false, and express says whether that was met.",
    same_day_terms: "The laundry's same-day service as of the booking, whether or not the order has it.",
    amounts: "The lines that add up to total_amount, in AED.",
    total_amount: "AED, VAT included: the estimate, then the final bill.",
    terms_version: "The laundry's own terms as of the booking, if it had any: see GET /api/terms/{version}.",
    order_link:
      "The customer's private page. Anyone who has it can act as the customer, so it is empty for a key without orders:write. It lapses 90 days after the order ends with nothing owed.",
  }),
  about(Reschedule, {
    askedBy:
      "With laundry, express or same day is waived unless the delivery is made by the end of the slot that the customer agreed to.",
    express:
      "false drops it. true puts it on, for a customer who asks for the day after the pickup. Left out, the price stays.",
    sameDay:
      "The same for same-day service, for a customer who asks for the day of the pickup. Only one of the two can be true.",
  }),
  about(EventDetails, {
    total: "On every event that changed total_amount.",
    express: "What became of express: billed when an estimate becomes the bill, waived at a late handover.",
    sameDay: "What became of same-day service, in the same words.",
    askedBy: "For whose sake a reschedule was made, if that was said.",
  }),
  about(AvailabilityQuery, {
    services: "Service ids, separated by commas.",
    pickupDate: "With pickupTime, fills in the delivery days.",
    by: "Where a slot after midnight is listed: under its own date (the default), or under its evening, as a screen would show it. Either way it carries date and evening, and is booked by that date.",
  }),
  about(Clause, {
    text: "Plain text, never HTML. What is blank in one language is shown in the other.",
    url: "An http or https address, or blank.",
  }),
  about(FeedQuery, { cursor: 'The last nextCursor, or "latest" to skip the past.' }),
  about(FeedEntry, {
    position: "Rises with every entry. It may jump, as it does after a restore.",
    event: '"book" or "carry_over", or the action that was taken.',
    order: "The order as it stands now, which may be later than this entry.",
  }),
  about(FeedPage, { hasMore: "Whether to ask again at once." }),
  about(Settings, {
    expressPercent: "What next-day delivery adds to new seven-step bookings. 0 switches express off.",
    sameDay:
      "Same-day service, or null for none. A delivery slot may start this many hours after the pickup slot ends, and adds percent in both flows.",
    messageChannels: "A message that a change leaves out gets its default channels.",
    stopsPerHour: "Null is unlimited.",
    typeface: "Of every customer page. system downloads no font.",
    headline: "The home page's, in English. Blank gives Hamper's own words, as it does in headlineAr.",
    tagline: "The line beneath the headline. Blank gives Hamper's own words, as it does in taglineAr.",
    photoId:
      "The home page's photo, served at /photos/{photoId}, or null. Photos are uploaded in the dashboard.",
    whatsappPhone: "Where the home page's WhatsApp button leads. Any spelling is stored as +971501234567.",
    shopAddress: "Published on the home page, unlike invoiceAddress. Blank for a laundry with no shop.",
    showRating: "Whether the home page shows the average of all ratings, once there are any.",
    openingHours:
      "Monday first. Null is closed. A closes before opens is the next day, and breaks are optional.",
    closedDates: "Each closes that working day, with its night.",
    specialHours: "Other hours from one date to another, inclusive. Two ranges cannot share a date.",
    ownWindows:
      "Offered in both flows in place of their own slots. A list that is empty, or of which none fits a day, leaves slots to follow the hours.",
  }),
  about(WholeSettings, { priceList: "Always there, unless omit=priceList was asked for." }),
  about(IdempotencyHeaders, {
    "idempotency-key": "Makes a repeat count once, for good. Another request with this key gets 422.",
  }),
  moneyNotes,
  priceNotes,
  switchingNotes,
].flat();

export function noteOn(key: string, entry: v.GenericSchema): string | undefined {
  return notes.find((note) => note.key === key && note.entry === entry)?.text;
}
