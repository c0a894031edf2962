import { type SQL, sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { everyRealOrder } from "./subjects.ts";
import { sumsAgree } from "./sums-agree.ts";

const everySale = sql`
  select *, (channel_id is not null and is_final and stage <> 'cancelled')::int as sold from (${everyRealOrder}) orders`;

const entered = (column: SQL): SQL => sql`(
  select sum(${column}) from channel_entries where order_id = subject.id and channel_id = subject.channel_id)`;

const deliveredOn = sql`(
  select (at at time zone 'Asia/Dubai')::date from channel_entries
  where order_id = subject.id and delivered > 0 order by id desc limit 1)`;

const rate = sql`(
  select basis_points from commission_rates
  where channel_id = subject.channel_id and since <= ${deliveredOn} order by id desc limit 1)`;

const sales = sumsAgree(everySale, [
  ["Its channel's deliveries are", entered(sql`delivered`), sql`sold`],
  ["Its channel's sales are", entered(sql`sales_fils`), sql`sold * revenue_fils`],
]);

const commission = sumsAgree(everySale, [
  [
    "Its commission is",
    entered(sql`commission_fils`),
    sql`round(sold * revenue_fils::numeric * ${rate} / 10000)`,
  ],
]);

/** A channel earns the rate of the day of delivery on what its order finally cost. A new rate takes a moment to reach back. */
export const channelsEarnTheirRate: Invariant = () =>
  async function* (evidence: Evidence): AsyncGenerator<Breach> {
    yield* sales()(evidence);
    if (evidence.settled) yield* commission()(evidence);
  };
