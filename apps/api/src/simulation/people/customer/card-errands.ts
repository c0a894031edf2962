import type { Tracking } from "@hamper/domain/order-links/tracking";
import type { Errands } from "../screen.ts";
import type { LinkHolder } from "./link-holder.ts";

export const cardErrands: Errands<Tracking, LinkHolder> = {
  saveCard: {
    chance: 0.1,
    when: ({ order }, me) => Boolean(me.stripe) && ["new", "confirmed"].includes(order.stage),
    async run(_, { api, link, stripe }): Promise<void> {
      const setup = await api("POST /api/cards/setups");
      stripe?.typeCard(setup.clientSecret);
      await api("POST /api/order-links/:token/card", { params: link, body: setup });
    },
  },
  payOnline: {
    chance: 0.15,
    when: ({ order }, me) => Boolean(me.stripe) && !order.total_is_estimate && order.balance_due > 0,
    async run(_, { api, link, stripe, random }): Promise<void> {
      const { url } = await api("POST /api/order-links/:token/checkout", { params: link });
      stripe?.payCheckout(url);
      // Some close the tab at Stripe, and leave it to its webhook.
      if (random.chance(0.7)) await api("POST /api/order-links/:token/checkout/settle", { params: link });
    },
  },
};
