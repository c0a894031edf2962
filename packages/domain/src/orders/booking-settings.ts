import * as v from "valibot";
import { SameDay } from "../catalogue/same-day.ts";
import { Catalogue } from "../catalogue/service.ts";
import { wholeNumber } from "../input/fields.ts";
import { OpeningHours } from "../scheduling/opening-hours.ts";
import { OwnWindows } from "../scheduling/own-windows.ts";
import { LocalRates, Zone, zoneList } from "../zones/zone.ts";

/** The part of a partner's settings that says what can be booked, when, and at what price. */
export const BookingSettings = v.object({
  services: Catalogue,
  /** For an address in no zone, where the five-step flow alone charges the fee. */
  ...LocalRates.entries,
  zones: zoneList(Zone),
  /** What next-day delivery adds in the seven-step flow. 0 switches express off. */
  expressPercent: wholeNumber(0, 200),
  /** Null switches it off. */
  sameDay: v.nullable(SameDay),
  /** Null is unlimited. */
  stopsPerHour: v.nullable(wholeNumber(1, 10_000)),
  ...OpeningHours.entries,
  ownWindows: OwnWindows,
});
export type BookingSettings = v.InferOutput<typeof BookingSettings>;
