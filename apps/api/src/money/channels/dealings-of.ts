import type { Dealings } from "@hamper/domain/channel-money/payout";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { desc, eq } from "drizzle-orm";
import { actorName } from "../../identity/api-keys/actor-name.ts";
import type { Database } from "../../platform/database/database.ts";
import { payoutEntriesOf } from "./payouts.ts";
import { commissionRates } from "./tables.ts";

/** The caller has found the channel within its partner. */
export async function dealingsOf(db: Database, channelId: string): Promise<Dealings> {
  const entries = await payoutEntriesOf(db, channelId);
  const rates = await db
    .select({ rate: commissionRates, by: actorName(commissionRates.actorId) })
    .from(commissionRates)
    .where(eq(commissionRates.channelId, channelId))
    .orderBy(desc(commissionRates.id));
  return {
    version: entries.length,
    payouts: entries
      .filter(({ correctsId }) => correctsId === null)
      .map(({ id, at, receivedFils, reference, by }) => {
        const opposite = entries.find(({ correctsId }) => correctsId === id);
        const voiding = { voided: opposite !== undefined, voidedBy: opposite?.by ?? null };
        return { id, date: dubaiDate(at), receivedFils, reference, by, ...voiding };
      }),
    rates: rates.map(({ rate: { id, basisPoints, since, at }, by }) => ({
      ...{ id, percent: basisPoints / 100, since },
      ...{ at: at.toISOString(), by },
    })),
  };
}
