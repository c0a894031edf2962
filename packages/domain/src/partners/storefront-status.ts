import * as v from "valibot";
import { VerificationMode } from "../customers/verification.ts";

/** What customers meet that the settings alone do not tell. */
export const StorefrontStatus = v.object({
  logoUrl: v.nullable(v.string()),
  /** How phones are checked on this installation while "Verify phones" is on. */
  verification: VerificationMode,
});
export type StorefrontStatus = v.InferOutput<typeof StorefrontStatus>;
