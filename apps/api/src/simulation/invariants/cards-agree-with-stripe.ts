import { sumOf } from "@hamper/domain/sum-of";
import { sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

type CardMoney = { about: string; ours: string[]; paid: number; refunded: number; voided: boolean };

/** The ledger may lag behind Stripe for a while, but is never ahead of it. */
export const cardsAgreeWithStripe: Invariant = () =>
  async function* ({ rows, providers: { stripe }, settled }: Evidence): AsyncGenerator<Breach> {
    const ledger = await rows<CardMoney>(sql`
      select orders.id::text as about,
        to_jsonb(array(select id::text from card_charges where order_id = orders.id)) as ours,
        coalesce(sum(allocations.amount_fils) filter (where kind = 'payment'), 0)::int as paid,
        coalesce(sum(allocations.amount_fils) filter (where kind = 'refund' and mark <> 'void'), 0)::int as refunded,
        coalesce(bool_or(mark = 'void'), false) as voided
      from orders left join (allocations join payments on payments.id = payment_id and method = 'online_card') on order_id = orders.id
      group by orders.id order by number`);

    for (const { about, ours, paid, refunded, voided } of ledger) {
      const charges = stripe
        .all("payment_intent")
        .filter((each) => ours.includes(each.metadata.hamper_charge ?? "") && each.status === "succeeded");
      const refunds = stripe
        .all("refund")
        .filter((each) => charges.some(({ id }) => id === each.payment_intent));
      const [taken, returned] = [
        sumOf(charges, ({ amount }) => amount),
        sumOf(refunds, ({ amount }) => amount),
      ];
      if (paid > taken || (settled && paid < taken))
        yield { fault: `The ledger has ${paid} fils by card, and Stripe took ${taken}`, about };
      // Voiding takes back all that is left, a refund still under way included.
      if (refunded > returned || (settled && !voided && refunded < returned))
        yield { fault: `The ledger has ${refunded} fils refunded, and Stripe returned ${returned}`, about };
    }
  };
