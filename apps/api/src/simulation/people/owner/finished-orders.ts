import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { insistWithKey } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";
import { words } from "../words.ts";

const isPaid = ({ stage, amount_paid }: OrderView): boolean => stage === "completed" && amount_paid >= 10;

export const finishedOrders = defineScreen<OrderView>({
  async read({ api, clock }) {
    const updated_since = new Date(clock.now().getTime() - dayMs).toISOString();
    return (
      await api("GET /api/orders", { query: { status: "delivered,completed,cancelled", updated_since } })
    ).data;
  },
  label: (order) => `${order.ref_no} ${order.stage}`,
  withinMinutes: 30,
  errands: {
    returnOverpayment: {
      when: ({ flags }) => flags.includes("refund_due"),
      run: (order, me) => refund(order, me, -toFils(order.balance_due), me.random.pick(words.overpaid)),
    },
    giveCredit: { chance: 0.02, when: ({ stage }) => stage !== "cancelled", run: giveCredit },
    refundAsGoodwill: {
      chance: 0.015,
      when: isPaid,
      run: (order, me) => refund(order, me, 1000, me.random.pick(words.goodwill)),
    },
    takeBackPayment: {
      chance: 0.015,
      when: isPaid,
      run: (order, me) => refund(order, me, toFils(order.amount_paid), me.random.pick(words.mistaken), true),
    },
    eraseCustomer: {
      chance: 0.02,
      when: ({ stage, customer_phone }) => stage === "completed" && customer_phone !== "",
      run: erase,
    },
  },
});

function giveCredit({ id }: OrderView, { api, random }: Person): Promise<unknown> {
  const credit = { amountFils: 100 * (1 + random.below(15)), note: random.pick(words.goodwill) };
  return insistWithKey(random, (key) =>
    api("POST /api/orders/:id/credits", { params: { id }, body: { key, ...credit } }),
  );
}

/** Money goes back the way that the last payment came. */
async function refund(
  { id }: OrderView,
  { api, random }: Person,
  fils: number,
  note: string,
  stillOwed = false,
): Promise<unknown> {
  const { entries } = await api("GET /api/orders/:id/statement", { params: { id } });
  const payment = entries.findLast(({ kind }) => kind === "payment");
  const { method } = payment ?? {};
  const request = { amountFils: Math.min(fils, payment?.amountFils ?? fils), note };
  if (method !== "online_card") {
    const body = { ...request, method: method ?? "cash", stillOwed };
    return insistWithKey(random, (key) =>
      api("POST /api/orders/:id/refunds", { params: { id }, body: { key, ...body } }),
    );
  }
  const { charges } = await api("GET /api/orders/:id/card", { params: { id } });
  const charge = charges.find(({ refundableFils }) => refundableFils > 0);
  return (
    charge &&
    insistWithKey(random, (key) =>
      api("POST /api/card-charges/:id/refunds", { params: { id: charge.id }, body: { key, ...request } }),
    )
  );
}

async function erase(order: OrderView, { api }: Person): Promise<void> {
  const { id } = await api("POST /api/privacy/search", { body: { phone: order.customer_phone } });
  await api("POST /api/privacy/:id/erase", { params: { id } });
}
