import * as v from "valibot";
import { roles } from "./roles.ts";

/** The person who is signed in, and what the dashboard needs to know about their laundry. */
export const Account = v.object({
  id: v.string(),
  role: v.picklist(roles),
  firstName: v.string(),
  lastName: v.string(),
  email: v.nullable(v.string()),
  phone: v.nullable(v.string()),
  emailNotifications: v.boolean(),
  partner: v.object({ slug: v.string(), name: v.string(), brandColour: v.string() }),
  /** The installation has no public address. */
  trial: v.boolean(),
  /** The partner's booking page, and the address for its iframe. */
  bookingUrl: v.string(),
  iframeUrl: v.string(),
});
export type Account = v.InferOutput<typeof Account>;

/** In this header the dashboard names the person whose account its window is showing. */
export const accountHeader = "hamper-account";
