import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";

/**
 * Refuses a booking whose customer was shown other terms than those in force, or none (0).
 * Nobody is asked again about terms that were withdrawn, nor is a caller who does not say what was shown.
 */
export function checkTermsShown(shown: number | null | undefined, inForce: number | null): void {
  if (shown == null || inForce === null || shown === inForce) return;
  throw new Refusal("terms_changed", m.terms_changed(), "expectedTermsVersion");
}
