import type { Contact } from "./contact.ts";

type Addressed = Pick<Contact, "phoneNumber" | "email">;

/** Whether a stranger may have been sent the order's link. Nobody was, at an email that was missing. */
export function isCorrected(before: Addressed, after: Addressed): boolean {
  return before.phoneNumber !== after.phoneNumber || isEmailCorrected(before, after);
}

export function isEmailCorrected(before: Addressed, after: Addressed): boolean {
  return before.email !== "" && before.email.toLowerCase() !== after.email.toLowerCase();
}
