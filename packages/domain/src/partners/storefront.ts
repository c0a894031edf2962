import * as v from "valibot";
import { VerificationMode } from "../customers/verification.ts";
import { Prices } from "../orders/prices.ts";
import { Settings } from "./settings.ts";

/** What every customer page carries inside itself, so that its first screen waits for no API call. */
export const Storefront = v.object({
  ...v.pick(Settings, [
    "name",
    "helpPhone",
    "bookingEmail",
    "brandColour",
    "typeface",
    "corners",
    "openingHours",
    "closedDates",
    "specialHours",
  ]).entries,
  slug: v.string(),
  /** Links need no `?partner=` for the installation's first partner. */
  isDefault: v.boolean(),
  /** A path on this server. */
  logoUrl: v.nullable(v.string()),
  /** Some areas are not served, so an address needs one that is. `GET /api/areas` lists them. */
  areasNarrowed: v.boolean(),
  /** The laundry has zones, so an address needs a listed area. */
  zoned: v.boolean(),
  /** The van leaves out some day in some zone, so the area is asked for before the days. */
  daysByZone: v.boolean(),
  /** The laundry's own terms, if it has any. `GET /api/terms/:version` has their words. */
  termsVersion: v.nullable(v.number()),
  /** The laundry has a TRN. */
  chargesVat: v.boolean(),
  trial: v.boolean(),
  verification: VerificationMode,
  /** Whether 'Log in now' is offered. */
  logIn: v.boolean(),
  /** Whether customers are asked to opt in to WhatsApp messages. */
  whatsapp: v.boolean(),
  ...Prices.entries,
});
export type Storefront = v.InferOutput<typeof Storefront>;
