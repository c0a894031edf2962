import { reportFailure } from "../../identity/service-reports/report-service.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import {
  countAgainstLimit,
  type RateLimit,
  RateLimited,
} from "../../platform/rate-limits/count-against-limit.ts";
import { tooBusy } from "./code-refusals.ts";
import type { CodeKey } from "./stored-code.ts";

const byAddress = { name: "codes by address", uses: 20, minutes: 60 };
const byNumber = { name: "codes by number", uses: 5, minutes: 60 };
const byPrefix = { name: "codes by prefix", uses: 20, minutes: 60 };
const byDay = { name: "codes by day", uses: 2000, minutes: 24 * 60 };

/**
 * Against SMS pumping, which runs through a range of numbers from many addresses. The address comes first,
 * so that one that is over its own cap cannot use up anybody else's.
 */
export async function countAgainstCodeCaps(
  installation: Installation,
  { partnerId, phone }: CodeKey,
  ip: string,
): Promise<void> {
  if (!installation.config.twilio) return countAgainstLimit(installation, byNumber, phone);
  await countAgainstLimit(installation, byAddress, ip);
  await countAgainstLimit(installation, byNumber, phone);
  await countAgainstShared(byPrefix, phone.slice(0, -4));
  await countAgainstShared(byDay, "installation");

  /** Other people used these up, so this customer has not made "too many attempts". */
  async function countAgainstShared(cap: RateLimit, who: string): Promise<void> {
    try {
      await countAgainstLimit(installation, cap, who);
    } catch (error) {
      if (!(error instanceof RateLimited)) throw error;
      if (cap === byDay) await reportFailure(installation, partnerId, "sms", { trouble: "text_capped" });
      throw tooBusy(error.retryAfterSeconds);
    }
  }
}
