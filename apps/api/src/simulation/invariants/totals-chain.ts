import { sql } from "drizzle-orm";
import { accepted } from "./accepted.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Story = { about: string; totalFils: number; changes: { fromFils: number; toFils: number }[] };
type Booked = { id: string; total_amount: number };

/** An order is booked at the price that its customer saw, and its history has every change from that to today's. */
export const totalsChain: Invariant = () => {
  const bookedAt = new Map<string, number>();

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { body, data } of accepted<{ expectedTotalFils?: number }, Booked>(
      exchanges,
      /^\/api\/orders$/,
    ))
      if (!bookedAt.has(data.id))
        bookedAt.set(data.id, body.expectedTotalFils ?? Math.round(data.total_amount * 100));

    const stories = await rows<Story>(sql`
      select id as about, total_fils as "totalFils", (
        select coalesce(jsonb_agg(details -> 'total' order by id), '[]')
        from order_events where order_id = orders.id and details -> 'total' is not null) as changes
      from orders order by number`);

    for (const { about, totalFils, changes } of stories) {
      // Nobody is shown a series' repeat, so it starts where it is first found to.
      let reached = bookedAt.get(about) ?? changes[0]?.fromFils ?? totalFils;
      bookedAt.set(about, reached);
      for (const { fromFils, toFils } of [...changes, { fromFils: totalFils, toFils: totalFils }]) {
        if (fromFils !== reached)
          yield { fault: `Nothing explains how its total went from ${reached} fils to ${fromFils}`, about };
        reached = toFils;
      }
    }
  };
};
