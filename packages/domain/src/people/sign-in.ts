import { m } from "@hamper/messages";
import * as v from "valibot";
import { Email, FirstName, LastName } from "../customers/contact.ts";
import { line, maxNameLength, required } from "../input/fields.ts";
import { LinkToken } from "./access-link.ts";

export const minPasswordLength = 8;

const AnyPassword = v.pipe(
  v.string(),
  v.maxLength(200, () => m.text_too_long({ limit: 200 })),
);

const NewPassword = v.pipe(
  AnyPassword,
  v.minLength(minPasswordLength, () => m.password_too_short({ limit: minPasswordLength })),
);

export const SignInRequest = v.object({ email: Email, password: required(AnyPassword) });
export type SignInRequest = v.InferOutput<typeof SignInRequest>;

export const SetUpRequest = v.object({
  ...LinkToken.entries,
  businessName: required(line(maxNameLength)),
  firstName: FirstName,
  lastName: LastName,
  email: Email,
  password: NewPassword,
});
export type SetUpRequest = v.InferOutput<typeof SetUpRequest>;

export const ForgottenPassword = v.object({ email: Email });

export const PasswordChoice = v.object({ ...LinkToken.entries, password: NewPassword });

export const PasswordChange = v.object({ currentPassword: required(AnyPassword), newPassword: NewPassword });
export type PasswordChange = v.InferOutput<typeof PasswordChange>;

/** What a set-up link is for. Reading it does not use it up. */
export const SetUpLink = v.object({ businessName: v.string() });
export type SetUpLink = v.InferOutput<typeof SetUpLink>;
