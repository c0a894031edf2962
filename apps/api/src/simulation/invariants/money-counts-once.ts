import { sql } from "drizzle-orm";
import { accepted } from "./accepted.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type Posting = { key: string; amountFils: number };
type Tap = { id: string; orderId: string; deed: { payment?: { amountFils: number }; tapId?: string } };
type Movement = { orderId: string; fils: number };

/** Cash and terminal money in the ledger is exactly what people said they took and gave back, each time once. */
export const moneyCountsOnce: Invariant = () => {
  const said = new Map<string, Movement>();

  return async function* ({ exchanges, rows }: Evidence): AsyncGenerator<Breach> {
    for (const { id, body } of accepted<Posting>(exchanges, /^\/api\/orders\/(.+)\/payments$/))
      said.set(body.key, { orderId: id, fils: body.amountFils });
    for (const { id, body } of accepted<Posting>(exchanges, /^\/api\/orders\/(.+)\/refunds$/))
      said.set(body.key, { orderId: id, fils: -body.amountFils });
    for (const { body, data } of accepted<Tap, { result: string }>(exchanges, /^\/api\/taps$/)) {
      const { id, orderId, deed } = body;
      const undone = data.result === "applied" && said.get(deed.tapId ?? "");
      if (deed.payment) said.set(id, { orderId, fils: deed.payment.amountFils });
      if (undone) said.set(id, { orderId, fils: -undone.fils });
    }

    const ledger = await rows<Movement>(sql`
      select order_id as "orderId", case kind when 'refund' then -1 else 1 end * allocations.amount_fils as fils
      from allocations join payments on payments.id = payment_id where method in ('cash', 'card_terminal')`);
    for (const about of new Set([...said.values(), ...ledger].map(({ orderId }) => orderId))) {
      const [recorded, moved] = [amountsOf(ledger, about), amountsOf([...said.values()], about)];
      if (recorded !== moved)
        yield { fault: `The ledger has [${recorded}] fils, where people moved [${moved}]`, about };
    }
  };
};

function amountsOf(movements: Movement[], id: string): string {
  const amounts = movements.filter(({ orderId }) => orderId === id).map(({ fils }) => fils);
  return amounts.sort((a, b) => a - b).join(", ");
}
