import type { Tracking } from "@hamper/domain/order-links/tracking";
import { insistWithKey } from "../insist.ts";
import { type Errands, mistakes } from "../screen.ts";
import { words } from "../words.ts";
import type { LinkHolder } from "./link-holder.ts";

/** Speaking to the laundry about an order, and about the ones that repeat it. */
export const careErrands: Errands<Tracking, LinkHolder> = {
  askQuestion: {
    chance: 0.03,
    when: ({ order }) => order.stage === "confirmed",
    run: (_, { api, link, random }) => {
      const body = { text: random.pick(words.chats).question };
      return insistWithKey(random, (key) =>
        api("POST /api/order-links/:token/chat", { params: link, body, headers: { "idempotency-key": key } }),
      );
    },
  },
  complain: {
    chance: 0.03,
    when: ({ order, complaints, rating }) =>
      order.delivery_leg.finished_at !== null &&
      order.stage !== "cancelled" &&
      complaints.length === 0 &&
      !rating,
    run(_, { api, link, random }): Promise<unknown> {
      const { reason, details } = random.pick(words.complaints);
      return api("POST /api/order-links/:token/complaints", { params: link, body: { reason, details } });
    },
  },
  ...mistakes<Tracking, LinkHolder>({
    reportNotReceived: {
      chance: 0.04,
      when: ({ order, complaints }) => order.stage === "pending_confirmation" && complaints.length === 0,
      run: (_, { api, link, random }) =>
        api("POST /api/order-links/:token/complaints", {
          params: link,
          body: { reason: "not_received", details: random.pick(words.notReceived) },
        }),
    },
  }),
  skipPickup: {
    chance: 0.05,
    when: ({ series }) => series?.status === "running" && series.upcoming.length > 0,
    run: ({ series }, { api, link, random }) =>
      api("POST /api/order-links/:token/series/skip", {
        params: link,
        body: { date: random.pick(series?.upcoming ?? []).date },
      }),
  },
  stopSeries: {
    chance: 0.04,
    when: ({ series }) => series?.status === "running",
    run: (_, { api, link }) => api("POST /api/order-links/:token/series/stop", { params: link }),
  },
};
