import type { Locale } from "@hamper/messages/runtime";
import type { Address } from "../addresses/address.ts";
import type { Billing } from "../billing/billing.ts";
import type { Flow } from "../catalogue/flow.ts";
import type { Contact } from "../customers/contact.ts";
import type { ZoneName } from "../zones/zone.ts";
import type { Flag } from "./flags.ts";
import type { Leg } from "./leg.ts";
import type { Stage } from "./stages.ts";

export const priorities = ["normal", "urgent"] as const;
type Priority = (typeof priorities)[number];

export const frequencies = ["once", "weekly", "every-two-weeks", "every-four-weeks"] as const;
export type Frequency = (typeof frequencies)[number];

/** Who placed the order: the customer, the office, or a program with an API key. Or it was in the shop before Hamper was. */
export const sources = ["online", "office", "api", "carried_over"] as const;
export type Source = (typeof sources)[number];

/** Everything that the rules know about an order. The server adds its identity and timestamps. */
export type Order = Billing & {
  stage: Stage;
  flow: Flow;
  source: Source;
  /** Its number in the system that it was carried over from, or blank. */
  ticket: string;
  frequency: Frequency;
  priority: Priority;
  flags: Flag[];
  /** The phone's owner entered a code, or staff or an API key vouched for the number. */
  verified: boolean;
  /** A rehearsal. It takes no document, counts in no figure, is told to no program, and can be deleted. */
  practice: boolean;
  /** The language that the customer booked in, and hears from us in. */
  locale: Locale;
  contact: Contact;
  address: Address | null;
  /** Null if the laundry goes back to `address`. Read a leg's with `legAddress`. */
  deliveryAddress: Address | null;
  /** The zone that `address` was in when it was written. It prices the order. */
  zone: ZoneName | null;
  pickup: Leg;
  delivery: Leg;
};

/** Short, rising and safe to say aloud. A reference never grants access. */
export function referenceOf(orderNumber: number): string {
  return `H-${orderNumber}`;
}
