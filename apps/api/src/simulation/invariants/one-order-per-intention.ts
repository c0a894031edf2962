import { sql } from "drizzle-orm";
import type { Sender } from "../people/network.ts";
import type { Sighting } from "../world/witness.ts";
import { accepted } from "./accepted.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/**
 * An intention is one filled-in booking or old order, which keeps its key however often it is sent; or one day of a series.
 * A customer who has lost the key makes a second order only if a phone is unverified, and then it is flagged.
 */
export const oneOrderPerIntention: Invariant = () => {
  const orderOf = new Map<string | undefined, string>();
  const firstOf = new Map<Sender, string>();
  const latest = new Map<string, Sighting>();

  return async function* ({ exchanges, deleted, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { headers, body, data } of accepted<{ key?: string }, { id: string }>(
      exchanges,
      /^\/api\/orders(\/carry-over)?$/,
    )) {
      const key = body.key ?? headers["idempotency-key"];
      if (!orderOf.has(key)) orderOf.set(key, data.id);
      if (orderOf.get(key) !== data.id) yield { fault: "One booking made a second order", about: data.id };
    }

    for (const { sent, seen } of exchanges)
      for (const now of seen) {
        const first = latest.get(firstOf.get(sent.from) ?? "");
        latest.set(now.order.id, now);
        if (
          now.earlier ||
          sent.from.role !== "customer" ||
          orderOf.get(sent.headers["idempotency-key"]) !== now.order.id
        )
          continue;
        firstOf.set(sent.from, now.order.id);
        if (first && isUnnoticedTwin(now, first))
          yield { fault: "A customer booked it twice, and nobody was told", about: now.order.id };
      }

    const acknowledged = new Set([...orderOf.values()].filter((id) => !deleted.has(id)));
    const booked = await rows<{ id: string }>(
      sql`select order_id as id from order_events
        where event in ('book', 'carry_over') and actor_kind <> 'system' and details -> 'imported' is null`,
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

function isUnnoticedTwin(second: Sighting, first: Sighting): boolean {
  const bookedAs = ({ order, legs }: Sighting): string =>
    JSON.stringify([
      order.customer_id,
      legs.filter(({ current }) => current).map(({ date, start_minute }) => [date, start_minute]),
    ]);
  const minutesApart =
    (Date.parse(`${second.order.created_at}`) - Date.parse(`${first.order.created_at}`)) / 60_000;
  if (first.order.stage === "cancelled" || bookedAs(first) !== bookedAs(second) || minutesApart > 60)
    return false;
  return (
    Boolean(first.order.verified && second.order.verified) ||
    !second.order.flags.includes("possible_duplicate")
  );
}
