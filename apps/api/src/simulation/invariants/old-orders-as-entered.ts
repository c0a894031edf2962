import { sql } from "drizzle-orm";
import type { Exchange } from "../world/wire.ts";
import { newEvents, type Sighting } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Said = { ticket?: string; totalFils?: number; paidFils?: number };

const entering = sql`(event in ('carry_over', 'mend_carry_over', 'withdraw')
  or 'opening_balance' in (details ->> 'method', details -> 'mistake' ->> 'method')) is true`;

/** Each ticket is one order, with the figures that were last typed or imported for it. Its customer hears of none of that. */
export const oldOrdersAsEntered: Invariant = () => {
  const openingOf = new Map<string, number | undefined>();

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const exchange of exchanges)
      for (const now of exchange.seen.filter(({ order }) => order.source === "carried_over")) {
        const { id: about, ticket, total_fils } = now.order;
        const said = saidOf(now, exchange);
        if ((said.ticket ?? ticket) !== ticket || (said.totalFils ?? total_fils) !== total_fils)
          yield { fault: `It is ${ticket} for ${total_fils} fils, not ${JSON.stringify(said)}`, about };
        if ("paidFils" in said) openingOf.set(about, said.paidFils);
      }

    const balances = await rows<{ about: string; fils: number }>(sql`
      select id as about, (
        select coalesce(sum(case kind when 'refund' then -1 else 1 end * allocations.amount_fils), 0)::int
        from allocations join payments on payments.id = payment_id where order_id = orders.id and method = 'opening_balance') as fils
      from orders order by number`);
    for (const { about, fils } of balances)
      if (fils !== (openingOf.get(about) ?? fils))
        yield { fault: `Its opening balance is ${fils} fils, not ${openingOf.get(about)}`, about };

    yield* await rows<Breach>(sql`
      select 'Ticket ' || ticket || ' is in twice' as fault, max(id::text) as about from orders
      where ticket <> '' and id not in (select order_id from order_events where event = 'withdraw')
      group by partner_id, ticket having count(*) > 1`);
    yield* await rows<Breach>(sql`
      select 'Entering it sent a message: ' || kind as fault, order_id as about
      from messages join orders on orders.id = order_id
      where source = 'carried_over' and kind <> 'chat' and person_id is null
        and (event_id in (select id from order_events where ${entering}) or not exists (
          select from order_events where order_id = orders.id and at <= messages.created_at and not ${entering}))`);
  };
};

/** What a request said of an order that it changed. A correction in the ledger leaves what was paid unknown. */
function saidOf(now: Sighting, { sent }: Exchange): Said {
  const { file, ...typed } = JSON.parse(String(sent.body ?? "{}"));
  if (newEvents(now).some(({ event }) => event === "withdraw")) return { paidFils: 0 };
  if (sent.url.endsWith("/corrections")) return { paidFils: undefined };
  if (sent.url.endsWith(now.earlier ? `${now.order.id}/carry-over` : "/carry-over")) return typed;
  if (now.earlier) return {};

  const lines: string[][] = `${file}`.split("\r\n").map((line) => line.split(","));
  const [ticket = "in no file", total, paid] = lines.find(([ticket]) => ticket === now.order.ticket) ?? [];
  return { ticket, totalFils: Math.round(Number(total) * 100), paidFils: Math.round(Number(paid) * 100) };
}
