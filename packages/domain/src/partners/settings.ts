import { m } from "@hamper/messages";
import * as v from "valibot";
import { BillingSettings } from "../billing/billing-settings.ts";
import { defaultBilling } from "../billing/default-billing.ts";
import { defaultServices } from "../catalogue/default-services.ts";
import { OptionalEmail } from "../customers/contact.ts";
import { AllowedSites } from "../embedding/allowed-sites.ts";
import { line, maxNameLength } from "../input/fields.ts";
import { defaultChannels, MessageChannels } from "../messages/channels.ts";
import { BookingSettings } from "../orders/booking-settings.ts";
import { usualHours } from "../scheduling/hours.ts";
import { defaultHome, HomeSettings } from "./home-settings.ts";

export const Settings = v.object({
  name: v.pipe(
    line(maxNameLength),
    v.nonEmpty(() => m.field_required()),
  ),
  /** Shown as typed, so that toll-free numbers work. */
  helpPhone: v.pipe(
    line(30),
    v.regex(/^(\+?[\d\s()-]{3,})?$/, () => m.phone_invalid()),
  ),
  bookingEmail: OptionalEmail,
  brandColour: v.pipe(
    v.string(),
    v.regex(/^#[0-9a-f]{6}$/i, () => m.colour_invalid()),
  ),
  typeface: v.picklist(["system", "modern", "rounded", "classic"]),
  corners: v.picklist(["square", "soft", "round"]),
  verifyPhones: v.boolean(),
  allowedSites: AllowedSites,
  messageChannels: MessageChannels,
  ...BookingSettings.entries,
  ...BillingSettings.entries,
  ...HomeSettings.entries,
});
export type Settings = v.InferOutput<typeof Settings>;

/** A misspelt setting is refused, never silently dropped. */
export const SettingsPatch = v.strictObject(v.partial(Settings).entries);
export type SettingsPatch = v.InferOutput<typeof SettingsPatch>;

/** What a new partner is stored with. A setting that is added here needs a migration for those who exist. */
export const defaultSettings: Settings = {
  name: "My Laundry",
  helpPhone: "",
  bookingEmail: "",
  brandColour: "#0f766e",
  typeface: "system",
  corners: "soft",
  verifyPhones: true,
  allowedSites: [],
  messageChannels: defaultChannels,
  services: defaultServices,
  deliveryFeeFils: 1000,
  minimumOrderFils: 0,
  freeDeliveryAboveFils: null,
  zones: [],
  expressPercent: 50,
  sameDay: null,
  stopsPerHour: null,
  openingHours: Array.from({ length: 7 }, () => usualHours),
  closedDates: [],
  specialHours: [],
  ownWindows: { pickup: [], delivery: [] },
  ...defaultBilling,
  ...defaultHome,
};
