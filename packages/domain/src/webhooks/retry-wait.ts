const minute = 60;
const hour = 60 * minute;

/** The Standard Webhooks schedule: ten attempts over a little more than three days. */
const waits = [5, 5 * minute, 30 * minute, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * hour)];

/** Seconds until the next attempt, or null after the last. `Retry-After` may lengthen the wait, up to a day. */
export function retryWaitSeconds(failures: number, retryAfter: string | undefined, now: Date): number | null {
  const usual = waits[failures - 1];
  if (usual === undefined) return null;
  return Math.min(Math.max(usual, secondsAsked(retryAfter ?? "", now)), 24 * hour);
}

function secondsAsked(retryAfter: string, now: Date): number {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  return Math.ceil((Date.parse(retryAfter) - now.getTime()) / 1000) || 0;
}
