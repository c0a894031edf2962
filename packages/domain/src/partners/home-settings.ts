import { m } from "@hamper/messages";
import * as v from "valibot";
import { readPhone } from "../customers/phone.ts";
import { Id, line } from "../input/fields.ts";

/** The part of a partner's settings that only its home page shows. */
export const HomeSettings = v.object({
  /** Blank for Hamper's own words, as is the line beneath it. */
  headline: line(80),
  headlineAr: line(80),
  tagline: line(200),
  taglineAr: line(200),
  /** One of the photos that the laundry has uploaded. */
  photoId: v.nullable(Id),
  /** In international form, as wa.me needs it, or blank. */
  whatsappPhone: v.pipe(
    line(40),
    v.transform((typed) => typed && readPhone(typed)),
    v.string(() => m.phone_invalid()),
  ),
  /** Where customers can walk in. The address on invoices may be an office or a home, so it is never shown. */
  shopAddress: line(200),
  shopAddressAr: line(200),
  showRating: v.boolean(),
});
export type HomeSettings = v.InferOutput<typeof HomeSettings>;

export const defaultHome: HomeSettings = {
  headline: "",
  headlineAr: "",
  tagline: "",
  taglineAr: "",
  photoId: null,
  whatsappPhone: "",
  shopAddress: "",
  shopAddressAr: "",
  showRating: false,
};
