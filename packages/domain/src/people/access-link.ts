import * as v from "valibot";
import { line } from "../input/fields.ts";

/** How many days each kind of one-time link works for. */
export const linkDays = { set_up: 7, invitation: 7, reset: 1, technician: 7 } as const;
export type LinkPurpose = keyof typeof linkDays;

/** The links that are made for one person. */
export const personalPurposes = ["invitation", "reset", "technician"] as const;
export type PersonalPurpose = (typeof personalPurposes)[number];

export const LinkToken = v.object({ token: line(100) });

/** Only a fingerprint is stored, so this is the one time that the link can be seen. */
export const IssuedLink = v.object({
  purpose: v.picklist(personalPurposes),
  url: v.string(),
  expiresAt: v.string(),
  emailed: v.boolean(),
});
export type IssuedLink = v.InferOutput<typeof IssuedLink>;

/** Whom a link is for. Reading it does not use it up. */
export const OpenedLink = v.object({
  purpose: v.picklist(personalPurposes),
  firstName: v.string(),
  email: v.nullable(v.string()),
  businessName: v.string(),
});
export type OpenedLink = v.InferOutput<typeof OpenedLink>;
