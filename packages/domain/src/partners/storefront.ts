import type { Flow } from "../catalogue/flow.ts";
import type { Offer } from "../catalogue/offer.ts";
import type { VerificationMode } from "../customers/verification.ts";
import type { Settings } from "./settings.ts";

/** What every customer page carries inside itself, so that its first screen waits for no API call. */
export type Storefront = Pick<
  Settings,
  | "name"
  | "helpPhone"
  | "bookingEmail"
  | "brandColour"
  | "deliveryFeeFils"
  | "minimumOrderFils"
  | "openingHours"
  | "closedDates"
  | "specialHours"
> & {
  slug: string;
  /** Links need no `?partner=` for the installation's first partner. */
  isDefault: boolean;
  /** A path on this server. */
  logoUrl: string | null;
  /** Some areas are not served, so an address needs one that is. `GET /api/areas` lists them. */
  areasNarrowed: boolean;
  trial: boolean;
  verification: VerificationMode;
  /** Whether 'Log in now' is offered. */
  logIn: boolean;
  /** Whether customers are asked to opt in to WhatsApp messages. */
  whatsapp: boolean;
  offers: Record<Flow, Offer[]>;
};
