import { m } from "@hamper/messages";
import * as v from "valibot";
import { Email, FirstName, LastName } from "../customers/contact.ts";
import { readMobile } from "../customers/phone.ts";
import { line } from "../input/fields.ts";
import { IssuedLink } from "./access-link.ts";

/** Users work in the office, and sign in with an email and a password. Highest first. */
export const userRoles = ["owner", "manager", "coordinator"] as const;
export type UserRole = (typeof userRoles)[number];

export const userStatuses = [
  "active",
  "invited",
  "invitation_failed",
  "invitation_expired",
  "inactive",
] as const;
export type UserStatus = (typeof userStatuses)[number];

export const User = v.object({
  id: v.string(),
  role: v.picklist(userRoles),
  firstName: v.string(),
  lastName: v.string(),
  email: v.string(),
  phone: v.nullable(v.string()),
  status: v.picklist(userStatuses),
  /** Why the email with their invitation or reset has not gone. */
  emailProblem: v.nullable(v.object({ text: v.string(), retrying: v.boolean() })),
  primaryContact: v.boolean(),
  emailNotifications: v.boolean(),
});
export type User = v.InferOutput<typeof User>;

/** Left blank, it is null. */
const OptionalMobile = v.nullable(
  v.pipe(
    line(40),
    v.check(
      (typed) => !typed || readMobile(typed) !== null,
      () => m.phone_invalid(),
    ),
    v.transform(readMobile),
  ),
);

export const Invitation = v.object({
  firstName: FirstName,
  lastName: LastName,
  email: Email,
  phone: v.optional(OptionalMobile, null),
  role: v.picklist(userRoles),
  emailNotifications: v.optional(v.boolean(), false),
  primaryContact: v.optional(v.boolean(), false),
});
export type Invitation = v.InferOutput<typeof Invitation>;

export const InvitedUser = v.object({ ...User.entries, link: IssuedLink });
export type InvitedUser = v.InferOutput<typeof InvitedUser>;

/** What users may change about themselves. Whatever is left out stays as it is. */
export const ProfileChanges = v.strictObject({
  firstName: v.optional(v.unwrap(FirstName)),
  lastName: v.optional(v.unwrap(LastName)),
  phone: v.optional(OptionalMobile),
  emailNotifications: v.optional(v.boolean()),
});
export type ProfileChanges = v.InferOutput<typeof ProfileChanges>;

export const UserChanges = v.strictObject({
  ...ProfileChanges.entries,
  email: v.optional(v.unwrap(Email)),
  role: v.optional(v.picklist(userRoles)),
  primaryContact: v.optional(v.boolean()),
  active: v.optional(v.boolean()),
});
export type UserChanges = v.InferOutput<typeof UserChanges>;
