import { hasLapsed, linkLifeDays } from "@hamper/domain/order-links/lapse";
import { may } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { LinkParams } from "@hamper/domain/routes/parts";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import type { Caller } from "../../identity/access/caller.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { OrderRow } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { isLapsed } from "./is-lapsed.ts";

const beneathLink = "/api/order-links/:token";

/** Closes every route beneath a lapsed link, whichever feature adds it. */
export function refuseLapsedLinks(app: FastifyInstance, { db, now }: Installation): void {
  app.addHook("onRequest", async ({ routeOptions: { url = "" }, params, caller }) => {
    if (!url.startsWith(beneathLink) || !v.is(LinkParams, params)) return;
    const [found] = await db
      .select({
        id: orders.id,
        partnerId: orders.partnerId,
        channelId: orders.channelId,
        createdAt: orders.createdAt,
      })
      .from(orders)
      .where(eq(orders.linkToken, params.token));
    if (!found || !hasLapsed(found.createdAt, now())) return;
    // The laundry opens its own documents at the same address, and must keep them for years.
    if (url.startsWith(`${beneathLink}/invoices/`) && speaksFor(caller, found)) return;

    const order = await findOrder(db, found.partnerId, found.id);
    if (await isLapsed(db, order, now()))
      throw new Refusal("link_expired", m.link_lapsed_refusal({ days: linkLifeDays }));
  });
}

function speaksFor(
  { partner, actor, channel }: Caller,
  order: Pick<OrderRow, "partnerId" | "channelId">,
): boolean {
  const isOffice = actor.kind === "api_key" || (actor.kind === "person" && may(actor.role, "office"));
  return isOffice && partner.id === order.partnerId && (!channel || channel.id === order.channelId);
}
