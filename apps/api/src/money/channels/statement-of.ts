import { currentPercent } from "@hamper/domain/channel-money/commission";
import { addUp, type ChannelStatement, owedFilsOf } from "@hamper/domain/channel-money/statement";
import type { NamedChannel } from "@hamper/domain/channels/channel";
import { addDays } from "@hamper/domain/time/dubai-time";
import type { OpenPeriod } from "@hamper/domain/time/period";
import type { Database } from "../../platform/database/database.ts";
import { ratesOf } from "./rates-of.ts";
import { readFigures } from "./read-figures.ts";

export async function statementOf(
  db: Database,
  partnerId: string,
  channel: NamedChannel,
  { from, to }: OpenPeriod,
): Promise<ChannelStatement> {
  const whose = { partnerId, channelId: channel.id };
  const before = from ? await readFigures(db, whose, { to: addDays(from, -1) }) : [];
  const during = await readFigures(db, whose, { from, to });
  const after = to ? await readFigures(db, whose, { from: addDays(to, 1) }) : [];
  return {
    channel,
    commissionPercent: currentPercent(await ratesOf(db, channel.id)),
    openingFils: owedFilsOf(before),
    ...addUp(during),
    closingFils: owedFilsOf([...before, ...during]),
    owedFils: owedFilsOf([...before, ...during, ...after]),
  };
}
