import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { insistWithKey } from "../insist.ts";
import { giveCredit, isAhead, takePayment } from "../money.ts";
import type { Person } from "../person.ts";
import type { Errands } from "../screen.ts";
import { words } from "../words.ts";

/** The laundry's own till, which records money for any order. */
export const tillErrands: Errands<OrderView> = {
  refundByKey: { chance: 0.02, when: ({ amount_paid }) => amount_paid > 0, run: refund },
  creditByKey: {
    chance: 0.02,
    when: (order) => !isAhead(order) && order.stage !== "cancelled",
    run: giveCredit,
  },
  payByKey: {
    chance: 0.02,
    when: ({ balance_due }) => balance_due > 0,
    run: (order, me) => takePayment(order, me, toFils(order.balance_due)),
  },
};

/** A key learns from the journal how an order was paid. */
async function refund({ id, ref_no }: OrderView, { api, random }: Person): Promise<unknown> {
  const { data } = await api("GET /api/journal", { query: { q: ref_no } });
  const method = data.some(({ account }) => account === "cash") ? "cash" : "card_terminal";
  const body = { method, amountFils: 1 + random.below(2000), note: random.pick(words.goodwill) } as const;
  return insistWithKey(random, (key) =>
    api("POST /api/orders/:id/refunds", { params: { id }, body: { key, ...body } }),
  );
}
