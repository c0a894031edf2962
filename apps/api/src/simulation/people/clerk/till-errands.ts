import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { hasReached } from "@hamper/domain/orders/stages";
import { isAhead, takePayment } from "../money.ts";
import { type Errands, mistakes } from "../screen.ts";
import { hoursSince } from "../timing.ts";
import { words } from "../words.ts";
import { act, type Clerk } from "./clerk.ts";

const canPayAhead = (order: OrderView): boolean =>
  isAhead(order) && hasReached(order.stage, "confirmed") && order.balance_due > 20;

const payBalance = (order: OrderView, me: Clerk): Promise<unknown> =>
  takePayment(order, me, toFils(order.balance_due));

/** Taking money. What is paid on an estimate is later counted, and comes to more or to less. */
export const tillErrands: Errands<OrderView, Clerk> = {
  cancelPaidOrder: {
    chance: 0.005,
    when: (order) => isAhead(order) && order.amount_paid > 0,
    run: (order, me) => act(me, order, { action: "cancel", note: me.random.pick(words.cancelled) }),
  },
  takeDeposit: { chance: 0.015, when: canPayAhead, run: (order, me) => takePayment(order, me, 2000) },
  takeAllAhead: { chance: 0.015, when: canPayAhead, run: payBalance },
  ...mistakes<OrderView, Clerk>({
    chargeCardTwice: {
      chance: 0.3,
      when: (order) => order.delivery_leg.status === "completed" && order.balance_due > 0,
      async run({ id }, { api }): Promise<void> {
        const params = { id };
        if (!(await api("GET /api/orders/:id/card", { params })).card) return;
        await api("POST /api/orders/:id/card/charges", { params });
        await api("POST /api/orders/:id/card/charges", { params });
      },
    },
  }),
  chasePayment: {
    when: (order, me) => order.stage === "delivered" && hoursSince(me, order.updated_at) > 3,
    run: payBalance,
  },
};
