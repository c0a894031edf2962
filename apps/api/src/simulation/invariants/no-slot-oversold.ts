import { sql } from "drizzle-orm";
import { accepted } from "./accepted.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Hour = { hour: string; places: number; orders: string[] };

/**
 * The office may overbook by saying so. A series' repeat is booked regardless, and flagged for the office to move.
 * A driver's word about a visit holds too, though its place has been sold again.
 */
export const noSlotOversold: Invariant = () => {
  const overridden = new Set<string>();

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { body, data } of accepted<{ override?: boolean }, { id: string }>(
      exchanges,
      /^\/api\/orders$/,
    ))
      if (body.override) overridden.add(data.id);
    for (const { id, body } of accepted<{ override?: boolean }>(exchanges, /^\/api\/orders\/(.+)\/actions$/))
      if (body.override) overridden.add(id);

    yield* await rows<Breach>(sql`
      select 'A stop holds a place outside its own slot' as fault, order_id as about from legs
      where hour < start_minute / 60 or hour * 60 >= end_minute`);

    const hours = await rows<Hour>(sql`
      select date || ' ' || hour || ':00' as hour, (settings ->> 'stopsPerHour')::int as places,
        array_agg(order_id::text order by orders.number) as orders
      from legs join orders on orders.id = order_id join partners on partners.id = legs.partner_id
      where (outcome is null or outcome = 'completed') and mode = 'van' and not carried_over
        and order_id not in (select order_id from series_orders where order_id <> series_id)
        and not exists (select from order_events where order_id = legs.order_id and details ->> 'leg' = legs.kind
          and (event = 'accept_claim' or event = 'undo' and details -> 'undone' ->> 'event' like 'fail%'))
      group by partners.id, date, legs.hour order by 1`);
    for (const { hour, places, orders } of hours) {
      const sold = orders.filter((id) => !overridden.has(id));
      if (sold.length > places)
        yield { fault: `${hour} has ${sold.length} stops in ${places} places`, about: sold.at(-1) };
    }
  };
};
