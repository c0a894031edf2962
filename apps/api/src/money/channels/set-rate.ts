import { currentPercent, type RateRequest, toBasisPoints } from "@hamper/domain/channel-money/commission";
import { Refusal } from "@hamper/domain/refusal";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { enqueue } from "../../platform/jobs/job.ts";
import { announce } from "../../platform/live/announce.ts";
import { lockChannel } from "./lock-channel.ts";
import { ratesOf } from "./rates-of.ts";
import { reworkCommission } from "./rework-commission.ts";
import { commissionRates } from "./tables.ts";

/** Orders delivered before `since` keep their commission. */
export async function setRate(
  installation: Installation,
  caller: Caller,
  channelId: string,
  { percent, since, expectedPercent }: RateRequest,
): Promise<void> {
  const [at, basisPoints] = [installation.now(), toBasisPoints(percent)];
  const channel = { partnerId: caller.partner.id, channelId };
  if (since > dubaiDate(at)) throw new Refusal("invalid", m.channel_day_ahead(), "since");
  await installation.db.transaction(async (tx) => {
    await lockChannel(tx, channel);
    const rates = await ratesOf(tx, channelId);
    const latest = rates.at(-1);
    if (latest?.basisPoints === basisPoints && latest.since === since) return;
    if (currentPercent(rates) !== expectedPercent)
      throw new Refusal("stale_version", m.channel_rate_stale({ percent: currentPercent(rates) }));

    await tx
      .insert(commissionRates)
      .values({ ...channel, basisPoints, since, at, actorId: personOf(caller).id });
    await enqueue(installation, tx, reworkCommission, { ...channel, since });
    await announce(tx, { partnerId: channel.partnerId, topic: "books" });
  });
}
