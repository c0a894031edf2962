import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { giveCredit, refund } from "../money.ts";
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

async function erase(order: OrderView, { api }: Person): Promise<void> {
  const { id } = await api("POST /api/privacy/search", { body: { phone: order.customer_phone } });
  await api("POST /api/privacy/:id/erase", { params: { id } });
}
