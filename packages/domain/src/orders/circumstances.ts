import type { Area } from "../areas/area.ts";
import type { PriceListItem } from "../billing/price-list.ts";
import type { Actor } from "../people/actor.ts";
import type { BookingSettings } from "./booking-settings.ts";
import type { Leg } from "./leg.ts";
import type { Order } from "./order.ts";

/** When an action is taken, by whom, and under which of the laundry's terms. */
export type Circumstances = {
  now: Date;
  actor: Actor;
  settings: BookingSettings;
  /** The entries that the action counts, if it counts any. */
  priceList?: PriceListItem[];
  /** For a reschedule or a new address, where the laundry has zones. */
  areas?: Area[];
};

/** The order as it now is, and the attempts that the action replaced. */
export type Outcome = { order: Order; endedAttempts: Leg[] };
