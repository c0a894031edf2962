import { dayMs, minuteMs } from "../time/dubai-time.ts";
import type { SentTap } from "./tap.ts";

/** A smaller gap between the two clocks is more likely a slow network than a wrong phone. */
const clockToleranceMs = minuteMs;
const maxAgeMs = 7 * dayMs;

/** How far the phone's clock is behind the server's, or 0 if it is as good as right. */
export function clockCorrectionMs(phoneTime: number, serverTime: Date): number {
  const gap = serverTime.getTime() - phoneTime;
  return Math.abs(gap) > clockToleranceMs ? gap : 0;
}

/**
 * When a tap really happened, between `earliest` and `now`. A clock that is wrong is still right about how
 * long ago it was. One that was reset in between gives an impossible time, and the tap counts as of now.
 */
export function timeOfTap(
  { tappedAt, sentAt }: Pick<SentTap, "tappedAt" | "sentAt">,
  earliest: Date,
  now: Date,
): Date {
  const time = tappedAt + clockCorrectionMs(sentAt, now);
  const impossible = time < earliest.getTime() - clockToleranceMs || time < now.getTime() - maxAgeMs;
  return impossible ? now : new Date(Math.min(Math.max(time, earliest.getTime()), now.getTime()));
}
