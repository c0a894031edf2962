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
> & {
  slug: string;
  /** Links need no `?partner=` for the installation's first partner. */
  isDefault: boolean;
  trial: boolean;
  verification: VerificationMode;
  offers: Record<Flow, Offer[]>;
};
