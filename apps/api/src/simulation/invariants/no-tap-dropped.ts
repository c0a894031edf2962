import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Tap = { id: string; orderId: string; deed: { kind: string; bagCount?: number; payment?: object } };
type Kept = { id: string; moved: boolean; claimed: Tap["deed"] | null };

/** Every tap is kept. It moves its order, repeats what is known, or reaches the office whole, as a claim on a flagged order. */
export const noTapDropped: Invariant = () => {
  const answered = new Map<string, Tap & { result: string }>();

  return async function* ({ exchanges, deleted, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { sent, answer } of exchanges) {
      if (sent.method !== "POST" || !/^\/api\/(taps|claims)$/.test(sent.url)) continue;
      const tap: Tap = JSON.parse(String(sent.body));
      // A phone keeps a tap until it is signed in again, and hands in one that was found invalid.
      const isKeptOnPhone =
        answer.status === 401 || (sent.url === "/api/taps" && [400, 404].includes(answer.status));
      if (answer.status < 300)
        answered.set(tap.id, { ...tap, ...(answer.json as { data: { result: string } }).data });
      else if (!isKeptOnPhone)
        yield { fault: `A ${tap.deed.kind} was refused with ${answer.status}`, about: tap.orderId };
    }

    const kept = await rows<Kept>(sql`
      select id, exists (select from order_events where id = event_id and actor_id = technician_id) as moved,
        (select tap -> 'deed' from claims, jsonb_array_elements(claims.taps) tap where tap ->> 'id' = taps.id::text) as claimed
      from taps`);
    for (const { id, orderId: about, deed, result } of answered.values()) {
      if (deleted.has(about)) continue;
      const row = kept.find((each) => each.id === id);
      if (!row) yield { fault: `A ${deed.kind} that was answered is gone`, about };
      else if (result === "conflict" && !isDeepStrictEqual(figuresOf(row.claimed), figuresOf(deed)))
        yield { fault: `A ${deed.kind} that conflicted is in no claim as it was tapped`, about };
      else if (result === "applied" && deed.kind !== "undo" && !row.moved)
        yield { fault: `A ${deed.kind} that was applied is not in the history`, about };
    }

    yield* await rows<Breach>(sql`
      select case when flags @> '"driver_conflict"' then 'It is flagged, yet no claim waits' else 'A claim waits, yet it is not flagged' end as fault,
        id as about
      from orders where flags @> '"driver_conflict"' <> exists (select from claims where order_id = orders.id and status = 'open')
      order by number`);
  };
};

/** Its note may have been erased. */
function figuresOf(deed: Tap["deed"] | null): unknown[] {
  return [deed?.kind, deed?.bagCount, deed?.payment];
}
