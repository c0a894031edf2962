import { type SQL, sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Counter = [name: string, shown: number, recount: SQL];

/** The figures that screens show come from running counts and daily tallies. Here they are counted row by row. */
export const countersRecount: Invariant = () =>
  async function* ({ rows, laundries }: Evidence): AsyncGenerator<Breach> {
    for (const laundry of laundries) {
      for (const [name, shown, recount] of await countersOf(laundry)) {
        const [{ count = 0 } = {}] = await rows<{ count: number }>(sql`select count(*)::int from ${recount}`);
        if (shown !== count)
          yield { fault: `${laundry.slug} shows ${shown} ${name}, and a recount gives ${count}` };
      }
    }
  };

async function countersOf({ id, api, period }: Evidence["laundries"][number]): Promise<Counter[]> {
  const ours = (table: string): SQL => sql`${sql.identifier(table)} where partner_id = ${id}`;
  const orders = sql`${ours("orders")} and not practice`;
  const at = (stages: string): SQL => sql`${orders} and stage in ${stages.split(" ")}`;
  const counts = await api("GET /api/orders/counts");
  const ratings = await api("GET /api/ratings/summary");
  const complaints = await api("GET /api/complaints/counts");
  const { totals } = (await api("GET /api/overview", { query: period })).current;
  const drivers = await api("GET /api/technicians");
  return [
    ["orders", counts.total, orders],
    ["new orders", counts.new, at("new quote_required quote_sent")],
    ["confirmed orders", counts.confirmed, at("confirmed pickup_dispatched")],
    ["orders in progress", counts.in_progress, at("pickup_started picked_up cleaning")],
    ["ready orders", counts.ready, at("ready out_for_delivery pending_confirmation")],
    ["delivered orders", counts.delivered, at("delivered completed")],
    ["cancelled orders", counts.cancelled, at("cancelled")],
    ["ratings", ratings.count, ours("ratings")],
    ["complaints", complaints.total, ours("complaints")],
    ["open complaints", complaints.open, sql`${ours("complaints")} and status = 'open'`],
    ["received in the overview", totals.received, sql`${orders} and source <> 'carried_over'`],
    ["handovers in the overview", totals.delivered, at("pending_confirmation delivered completed")],
    [
      "finished stops in the overview",
      totals.stops_finished,
      sql`${ours("legs")} and mode = 'van' and outcome in ('completed', 'failed') and order_id in (select id from ${orders})`,
    ],
    ["five stars in the overview", totals.rated_5, sql`${ours("ratings")} and stars = 5`],
    ...drivers.map(
      ({ id, name, reviews }): Counter => [
        `reviews of ${name}`,
        reviews,
        sql`ratings where order_id in (select order_id from legs where current and technician_id = ${id})`,
      ],
    ),
  ];
}
