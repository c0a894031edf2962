import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { refund } from "../money.ts";
import { defineScreen } from "../screen.ts";
import { words } from "../words.ts";

const status = "confirmed,in_progress,picked_up,ready";

export const ordersPaidAhead = defineScreen<OrderView>({
  read: async ({ api }) =>
    (await api("GET /api/orders", { query: { status } })).data.filter(({ amount_paid }) => amount_paid > 0),
  label: (order) => `${order.ref_no} ${order.stage}`,
  withinMinutes: 30,
  errands: {
    refundAhead: {
      chance: 0.05,
      when: () => true,
      run(order, me): Promise<unknown> {
        const paidFils = toFils(order.amount_paid);
        const fils = me.random.pick([paidFils, 1 + me.random.below(paidFils)]);
        return refund(order, me, fils, me.random.pick(words.mistaken));
      },
    },
  },
});
