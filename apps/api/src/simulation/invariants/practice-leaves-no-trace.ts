import { type SQL, sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

const traces: [what: string, found: SQL][] = [
  ["a document", sql`invoice_shares where order_id = orders.id`],
  ["a place in the feed", sql`order_events where order_id = orders.id and feed_position is not null`],
  ["a webhook", sql`webhook_deliveries where strpos(payload::text, orders.id::text) > 0`],
  ["a card charge", sql`card_charges where order_id = orders.id`],
  ["a rating", sql`ratings where order_id = orders.id`],
  ["a complaint", sql`complaints where order_id = orders.id`],
];

/** Only a practice order is ever deleted, and then it is gone. The recounts and the books leave it out by their own rules. */
export const practiceLeavesNoTrace: Invariant = () =>
  async function* ({ exchanges, present, deleted, rows }: Evidence): AsyncGenerator<Breach> {
    for (const [what, found] of traces)
      yield* await rows<Breach>(sql`
        select ${`It is for practice, yet has ${what}`}::text as fault, id as about
        from orders where practice and exists (select from ${found}) order by number`);

    const lists = exchanges.filter(
      ({ sent }) => sent.method === "GET" && /^\/api\/(changes|orders)\?/.test(sent.url),
    );
    for (const { sent, answer } of lists)
      if (JSON.stringify(answer.json).includes('"practice":true'))
        yield { fault: `A practice order was listed by ${sent.url}` };

    for (const [about, { order }] of deleted) {
      if (!order.practice) yield { fault: "A real order was deleted", about };
      if (present.some((now) => now.order.id === about))
        yield { fault: "It was deleted, yet is there", about };
    }
  };
