import { m } from "@hamper/messages";
import { locales } from "@hamper/messages/runtime";
import * as v from "valibot";
import { Address } from "../addresses/address.ts";
import { SentAttribution } from "../attribution/attribution.ts";
import { SentVisit } from "../attribution/visit.ts";
import { CustomerCount } from "../billing/itemisation.ts";
import { Flow } from "../catalogue/flow.ts";
import { OfficeCustomerDetails } from "../customers/contact.ts";
import { line, listOf, maxNameLength, required, wholeNumber } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { tipPercents } from "../pricing/totals.ts";
import { ExpectedPrice } from "./expected-price.ts";
import { frequencies } from "./order.ts";

export const SelectedServices = v.pipe(
  listOf(
    v.object({
      id: required(line(maxNameLength)),
      name: v.nullish(line(maxNameLength), ""),
      priceInfo: v.nullish(line(300)),
    }),
    50,
  ),
  v.nonEmpty(() => m.services_required()),
);

export const WrittenSlot = v.object({ date: line(40), time: line(40) });
const LegDetails = v.object({ option: line(60), ...WrittenSlot.entries });

/** An id, or a label such as "Every two weeks". */
const Frequency = v.pipe(
  v.string(),
  v.transform((text) =>
    text
      .trim()
      .toLowerCase()
      .replace(/^just /, "")
      .replace(/\s+/g, "-"),
  ),
  v.picklist(frequencies),
);

/** The body of `POST /api/orders`. What a caller may leave out of `customerDetails` depends on who they are. */
export const BookingRequest = v.object({
  customerDetails: OfficeCustomerDetails,
  selectedServices: SelectedServices,
  items: v.nullish(CustomerCount),
  pickupDetails: LegDetails,
  deliveryDetails: LegDetails,
  address: v.nullish(Address, null),
  /** With no default, so that a request which leaves it out keeps its fingerprint. */
  deliveryAddress: v.nullish(Address),
  flow: Flow,
  frequency: v.nullish(Frequency, "once"),
  /** A percentage of the service subtotal. */
  tip: v.nullish(v.picklist(tipPercents), 0),
  locale: v.nullish(v.picklist(locales)),
  /** A bill above this waits for the customer's approval. */
  askAboveFils: v.nullish(Fils),
  /** With no default, so that a request which leaves it out keeps its fingerprint. */
  whatsappOptIn: v.nullish(v.boolean()),
  ...ExpectedPrice.entries,
  /** The version of the laundry's own terms that the customer was shown, or 0 for none. */
  expectedTermsVersion: v.nullish(wholeNumber(0, 1_000_000)),
  verificationToken: v.nullish(line(100)),
  /** Whether the customer knows of their earlier order, and wants another. A form that says so either way heeds `alreadyBooked`. */
  separate: v.optional(v.boolean()),
  /** The caller's own id for the order, as text or a whole number. */
  externalId: v.nullish(
    v.union([line(maxNameLength), v.pipe(v.number(), v.safeInteger(), v.transform(String))], () =>
      m.channel_id_invalid({ limit: maxNameLength }),
    ),
  ),
  attribution: v.optional(SentAttribution),
  visit: v.optional(v.fallback(v.optional(SentVisit), undefined)),
  override: v.optional(v.boolean()),
  practice: v.optional(
    v.pipe(v.boolean(), v.description("A rehearsal, which only a signed-in owner or manager may book.")),
  ),
});
export type BookingRequest = v.InferOutput<typeof BookingRequest>;
export type BookingInput = v.InferInput<typeof BookingRequest>;
