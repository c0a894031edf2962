import { toFils } from "@hamper/domain/money/fils";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { insistWithKey } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";

type Sold = OrderView & { takenFils: number };

/** A marketplace takes most estimates from its customers, and gives back whatever turns out to be too much. */
export const channelMoney = defineScreen<Sold>({
  async read({ api }): Promise<Sold[]> {
    const { data: taken } = await api("GET /api/channel-statements/orders", { query: { limit: 30 } });
    const { data: orders } = await api("GET /api/orders", { query: { limit: 20 } });
    return orders.map((order) => ({
      ...order,
      takenFils: taken.find(({ id }) => id === order.id)?.takenFils ?? 0,
    }));
  },
  label: ({ ref_no, takenFils }) => `${ref_no} ${takenFils}`,
  withinMinutes: 10,
  errands: {
    refundByChannel: {
      when: ({ flags, takenFils }) => flags.includes("refund_due") && takenFils > 0,
      run: (order, me) => post("refunds", order, me, Math.min(order.takenFils, -toFils(order.balance_due))),
    },
    payByChannel: {
      chance: 0.8,
      when: ({ status, amount_paid, balance_due }) =>
        (status === "new" || status === "confirmed") && amount_paid === 0 && balance_due > 0,
      run: (order, me) => post("payments", order, me, toFils(order.balance_due)),
    },
  },
});

function post(
  what: "payments" | "refunds",
  { id }: OrderView,
  { api, random }: Person,
  amountFils: number,
): Promise<unknown> {
  const body = {
    method: "channel",
    amountFils,
    note: what === "refunds" ? "The bill came to less" : "",
  } as const;
  return insistWithKey(random, (key) =>
    api(`POST /api/orders/:id/${what}`, { params: { id }, body: { key, ...body } }),
  );
}
