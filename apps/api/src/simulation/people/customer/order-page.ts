import { toFils } from "@hamper/domain/money/fils";
import { customerMay } from "@hamper/domain/order-links/customer-action";
import type { Tracking } from "@hamper/domain/order-links/tracking";
import { isRefusal } from "../insist.ts";
import { defineScreen, mistakes } from "../screen.ts";
import { words } from "../words.ts";
import { cardErrands } from "./card-errands.ts";
import { careErrands } from "./care-errands.ts";
import { ask, type LinkHolder } from "./link-holder.ts";
import { moveErrands } from "./move-errands.ts";

export const orderPage = defineScreen<Tracking, LinkHolder>({
  async read(me) {
    const page = await me.api("GET /api/order-links/:token/tracking", { params: me.link }).catch((error) => {
      if (isRefusal(error, "not_found")) me.link.token = me.newLinks.get(me.link.token) ?? me.link.token;
      throw error;
    });
    me.lastSeen = page.order;
    return [page];
  },
  label: ({ order }) => `${order.ref_no} ${order.stage}`,
  withinMinutes: 10,
  errands: {
    cancelOwnOrder: {
      chance: 0.02,
      when: ({ order }) => customerMay(order.stage, "cancel"),
      run: (_, me) => ask(me, { action: "cancel", note: me.random.pick(words.cancelled) }),
    },
    ...moveErrands,
    switchWhatsapp: {
      chance: 0.02,
      when: ({ order }) => order.stage === "confirmed",
      run: (_, { api, link, random }) =>
        api("POST /api/order-links/:token/whatsapp-opt-in", {
          params: link,
          body: { optedIn: random.chance(0.7) },
        }),
    },
    declineQuote: {
      chance: 0.15,
      when: ({ order }) => order.stage === "quote_sent",
      run: (_, me) => ask(me, { action: "decline_quote" }),
    },
    acceptQuote: {
      when: ({ order }) => order.stage === "quote_sent",
      run: ({ order: { quote } }, me) =>
        ask(me, {
          action: "accept_quote",
          amountFils: toFils(quote?.amount ?? 0),
          totalFils: toFils(quote?.offer?.total ?? 0),
        }),
    },
    ...mistakes<Tracking, LinkHolder>({
      refuseBill: {
        chance: 0.2,
        when: ({ order }) => order.awaiting_approval && order.stage !== "cancelled",
        run: ({ order }, me) =>
          ask(me, {
            action: "refuse_bill",
            totalFils: toFils(order.total_amount),
            note: me.random.pick(words.tooDear),
          }),
      },
    }),
    approveBill: {
      chance: 0.3,
      when: ({ order }) => order.awaiting_approval && order.stage !== "cancelled",
      run: ({ order }, me) => ask(me, { action: "approve_bill", totalFils: toFils(order.total_amount) }),
    },
    ...cardErrands,
    ...careErrands,
    openPdf: {
      chance: 0.02,
      when: ({ invoices }) => invoices.length > 0,
      run: ({ invoices }, { download, random }) => download(random.pick(invoices).pdfUrl),
    },
    confirmReceipt: {
      chance: 0.5,
      when: ({ order }) => order.stage === "pending_confirmation",
      run: (_, me) => ask(me, { action: "confirm_delivery" }),
    },
    rate: { chance: 0.55, when: ({ canRate }) => canRate, run: rate },
  },
});

function rate({ complaints }: Tracking, { api, link, random }: LinkHolder): Promise<unknown> {
  const stars = random.pick(complaints.length > 0 ? ([3, 3, 2] as const) : ([5, 5, 5, 5, 4] as const));
  const body = { stars, comment: random.pick(words.ratings[stars]) };
  return api("POST /api/order-links/:token/rating", { params: link, body });
}
