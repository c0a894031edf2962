import { addUp, type Figures, owedFilsOf } from "@hamper/domain/channel-money/statement";
import type { NamedChannel } from "@hamper/domain/channels/channel";
import { toAed } from "@hamper/domain/money/fils";
import type { OpenPeriod } from "@hamper/domain/time/period";
import { dealingsOf } from "../../money/channels/dealings-of.ts";
import { statementOrders } from "../../money/channels/statement-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Columns } from "../../platform/http/send-csv.ts";

type Row = Figures & {
  channel: NamedChannel;
  kind: "order" | "payout";
  reference: string;
  externalId?: string | null;
  date?: string;
};

/** Programs read these headings, so they are never translated, and new ones go last. */
export const channelColumns: Columns<Row> = {
  Channel: (row) => row.channel.name,
  Kind: (row) => row.kind,
  Reference: (row) => row.reference,
  "External ID": (row) => row.externalId ?? "",
  "Payout date": (row) => row.date ?? "",
  Delivered: (row) => row.delivered,
  "Sales (AED)": (row) => toAed(row.salesFils),
  "Taken by channel (AED)": (row) => toAed(row.takenFils),
  "Commission (AED)": (row) => toAed(row.commissionFils),
  "Received (AED)": (row) => toAed(row.receivedFils),
  "Owed (AED)": (row) => toAed(owedFilsOf([row])),
};

/** Each channel's orders and then its payouts, oldest first, so that the columns add up to its statement. */
export async function* channelBatches(
  db: Database,
  partnerId: string,
  channels: NamedChannel[],
  { from, to }: OpenPeriod,
): AsyncGenerator<Row[]> {
  for (const channel of channels) {
    const orders = await statementOrders(db, partnerId, [channel], { from, to });
    yield orders.toReversed().map((order) => ({ ...order, ...addUp([order]), kind: "order" }));
    const { payouts } = await dealingsOf(db, channel.id);
    yield payouts
      .filter(({ voided, date }) => !voided && date >= (from ?? date) && date <= (to ?? date))
      .toReversed()
      .map((payout) => ({ ...payout, ...addUp([payout]), channel, kind: "payout" }));
  }
}
