import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import type { Exchange } from "../world/wire.ts";
import { newEvents } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** These save their key with their work, and answer a repeat with things as they now stand. */
const answersAfresh =
  /^\/api\/(orders|orders\/carry-over|taps|claims|.*\/(payments|refunds|credits|corrections|payouts|chat))(\?|$)/;

/** A repeat under one key gets the first answer, and adds nothing to any order's history. */
export const keyedWritesOnce: Invariant = () => {
  const firstAnswers = new Map<string, unknown>();
  const spent = new Set<string>();
  const explained = new Set<number>();

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const exchange of exchanges) {
      const { sent, answer, seen } = exchange;
      const key = keyOf(exchange);
      const events = seen.flatMap(newEvents);
      if (!key || !spent.has(key)) for (const { id } of events) explained.add(id);
      if (!key || answer.status >= 300) continue;

      spent.add(key);
      if (!firstAnswers.has(key)) firstAnswers.set(key, answer.json);
      if (!answersAfresh.test(sent.url) && !isDeepStrictEqual(firstAnswers.get(key), answer.json))
        yield { fault: `A repeat of ${sent.method} ${sent.url} got another answer`, about: sent.url };
    }

    // Stripe's callbacks and the jobs do not come over the wire.
    const written = await rows<{ id: number; event: string; about: string }>(
      sql`select id::int, event, order_id as about from order_events
        where actor_kind <> 'system' and details ->> 'method' is distinct from 'online_card' order by id`,
    );
    for (const { id, event, about } of written)
      if (!explained.has(id)) yield { fault: `Its history has a ${event} that no first try wrote`, about };
  };
};

/** A tap's key is its id. */
function keyOf({ sent: { method, url, headers, body } }: Exchange): string | undefined {
  if (method === "GET") return undefined;
  const { key, id } = JSON.parse(String(body ?? "{}"));
  return key ?? (/^\/api\/(taps|claims)$/.test(url) ? id : headers["idempotency-key"]);
}
