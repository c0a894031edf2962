import { hourMs } from "../time/dubai-time.ts";

const confirmAfterHours = 48;

/** A delivery handed over by this time has waited long enough to confirm itself. */
export function confirmationCutoff(now: Date): Date {
  return new Date(now.getTime() - confirmAfterHours * hourMs);
}
