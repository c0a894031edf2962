import { reportFailure } from "../../identity/service-reports/report-service.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit, RateLimited } from "../../platform/rate-limits/count-against-limit.ts";
import type { Message } from "./tables.ts";

const minutes = 24 * 60;

const dailyCaps = {
  textsByNumber: { name: "texts by number", uses: 30, minutes },
  textsInAll: { name: "texts by day", uses: 5000, minutes },
  emailsByCustomer: { name: "emails by customer", uses: 100, minutes },
  emailsByColleague: { name: "emails by colleague", uses: 1000, minutes },
};

/** Counts a message against its caps, so that a leaked key or a looping script cannot run up a bill. */
export async function fitsCaps(installation: Installation, message: Message, to: string): Promise<boolean> {
  try {
    if (message.channel === "email") {
      const cap = message.personId ? dailyCaps.emailsByColleague : dailyCaps.emailsByCustomer;
      await countAgainstLimit(installation, cap, `${message.partnerId} ${to.toLowerCase()}`);
    } else {
      await countAgainstLimit(installation, dailyCaps.textsByNumber, to);
      await countAgainstLimit(installation, dailyCaps.textsInAll, "installation").catch(async (error) => {
        if (error instanceof RateLimited)
          await reportFailure(installation, message.partnerId, message.channel, { trouble: "text_capped" });
        throw error;
      });
    }
    return true;
  } catch (error) {
    if (error instanceof RateLimited) return false;
    throw error;
  }
}
