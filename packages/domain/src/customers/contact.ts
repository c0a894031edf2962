import { m } from "@hamper/messages";
import * as v from "valibot";
import { plainDigits } from "../input/digits.ts";
import { line, maxCommentLength, maxNameLength, required, text } from "../input/fields.ts";
import { readMobile, readPhone } from "./phone.ts";

export const FirstName = required(line(maxNameLength), m.first_name_required);
export const LastName = v.nullish(line(maxNameLength), "");
const Comments = v.nullish(text(maxCommentLength), "");

export const OptionalEmail = v.pipe(
  line(254),
  // An address copied out of Arabic text brings direction marks with it.
  v.transform((typed) => typed.replace(/\p{Cf}/gu, "").trim()),
  v.regex(/^([^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+)?$/, () => m.email_invalid()),
);
export const Email = required(OptionalEmail, m.email_required);

export const Mobile = phoneField(readMobile);
export const MobileOrLandline = phoneField(readPhone);

/** Whom the invoice is made out to. A TRN is the 15-digit number of a company that is registered for VAT. */
export const Company = v.object({
  name: required(line(maxNameLength)),
  trn: v.nullish(
    v.pipe(
      line(40),
      v.transform((typed) => plainDigits(typed).replace(/[\s\p{Pd}]/gu, "")),
      v.regex(/^(\d{15})?$/, () => m.company_trn_invalid()),
    ),
    "",
  ),
});
export type Company = v.InferOutput<typeof Company>;

/** What a customer tells us about themselves. */
export const CustomerDetails = v.object({
  firstName: FirstName,
  lastName: LastName,
  phoneNumber: Mobile,
  email: Email,
  comments: Comments,
  company: v.nullish(Company),
});

/** The five-step flow asks for both names. */
export const FullCustomerDetails = v.object({
  ...CustomerDetails.entries,
  firstName: required(line(maxNameLength)),
  lastName: required(line(maxNameLength)),
});

/** The office may take a landline, and a caller who has no email. */
export const OfficeCustomerDetails = v.object({
  ...CustomerDetails.entries,
  phoneNumber: MobileOrLandline,
  email: v.nullish(OptionalEmail, ""),
});

export type Contact = v.InferOutput<typeof CustomerDetails>;

function phoneField(read: (typed: string) => string | null): v.NullishSchema<v.GenericSchema<string>, ""> {
  return v.nullish(
    v.pipe(
      line(40),
      v.nonEmpty(() => m.phone_required()),
      v.transform(read),
      v.string(() => m.phone_invalid()),
    ),
    "",
  );
}
