import { sql } from "drizzle-orm";
import type { SeenEntry } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";
import { type ClaimRow, MoneySaid, type Movement } from "./money-said.ts";

/** The cash, terminal and channel money that stands in the ledger is what people last said of it, each sum once. */
export const moneyCountsOnce: Invariant = () => {
  const said = new MoneySaid();

  return async function* ({ exchanges, deleted, rows }: Evidence): AsyncGenerator<Breach> {
    const entries = await rows<SeenEntry>(
      sql`select id::int, key, method, amount_fils as fils from payments where method is not null`,
    );
    for (const { practiceEntries } of deleted.values()) entries.push(...practiceEntries);
    const claims = await rows<ClaimRow>(
      sql`select id, jsonb_path_query_array(taps, '$[*].id') as "tapIds" from claims`,
    );
    for (const exchange of exchanges) said.hear(exchange, entries, claims);

    const ledger = await rows<Movement>(sql`
      select order_id as "orderId", method, case kind when 'refund' then -1 else 1 end * allocations.amount_fils as fils
      from allocations join payments on payments.id = payment_id
      where method in ('cash', 'card_terminal', 'channel') and mark is distinct from 'reversal'
        and id not in (select corrects_id from payments where mark = 'reversal')`);
    const standing = [...said.standing.values()].filter(({ orderId }) => !deleted.has(orderId));
    for (const about of new Set([...standing, ...ledger].map(({ orderId }) => orderId))) {
      const [recorded, moved] = [amountsOf(ledger, about), amountsOf(standing, about)];
      if (recorded !== moved)
        yield { fault: `The ledger has [${recorded}] fils, where people moved [${moved}]`, about };
    }

    yield* await rows<Breach>(sql`
      select 'A ' || mistake.kind || ' was not reversed once and whole, against its own person and day' as fault, order_id as about
      from payments mistake join allocations on payment_id = mistake.id
        join payments reversal on reversal.corrects_id = mistake.id and reversal.mark = 'reversal'
      group by mistake.id, order_id
      having count(*) > 1 or bool_or((reversal.amount_fils, reversal.method, reversal.at, reversal.actor_id)
        is distinct from (mistake.amount_fils, mistake.method, mistake.at, mistake.actor_id))`);
  };
};

function amountsOf(movements: Movement[], id: string): string {
  const own = movements.filter(({ orderId }) => orderId === id);
  return own
    .map(({ fils, method }) => `${fils} ${method}`)
    .sort()
    .join(", ");
}
