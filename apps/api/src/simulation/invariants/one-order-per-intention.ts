import { sql } from "drizzle-orm";
import { accepted } from "./accepted.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** An intention is one filled-in booking, which keeps its key however often it is sent; or one day of a series. */
export const oneOrderPerIntention: Invariant = () => {
  const orderOf = new Map<string | undefined, string>();

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { headers, data } of accepted<unknown, { id: string }>(exchanges, /^\/api\/orders$/)) {
      const key = headers["idempotency-key"];
      if (!orderOf.has(key)) orderOf.set(key, data.id);
      if (orderOf.get(key) !== data.id) yield { fault: "One booking made a second order", about: data.id };
    }

    const acknowledged = new Set(orderOf.values());
    const booked = await rows<{ id: string }>(
      sql`select order_id as id from order_events where event = 'book' and actor_kind <> 'system'`,
    );
    for (const { id } of booked)
      if (!acknowledged.delete(id))
        yield { fault: "An order exists that no booking was answered with", about: id };
    for (const id of acknowledged) yield { fault: "An order that was acknowledged is gone", about: id };

    yield* await rows<Breach>(sql`
      select 'A series booked ' || date || ' twice' as fault, max(order_id::text) as about
      from series_orders join legs using (order_id)
      where kind = 'pickup' and attempt = 1 and order_id <> series_id
      group by series_id, date having count(*) > 1`);
  };
};
