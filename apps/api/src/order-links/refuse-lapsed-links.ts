import { hasLapsed, isSettled, linkLifeDays } from "@hamper/domain/order-links/lapse";
import { may } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, max, ne } from "drizzle-orm";
import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import type { Database } from "../database/database.ts";
import type { Caller } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { findOrder } from "../orders/find-orders.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { orderEvents, orders } from "../orders/tables.ts";
import { payments } from "../payments/tables.ts";
import { LinkParams } from "./order-at-link.ts";

const beneathLink = "/api/order-links/:token";

/** Closes every route beneath a lapsed link, whichever feature adds it. */
export function refuseLapsedLinks(app: FastifyInstance, { db, now }: Installation): void {
  app.addHook("onRequest", async ({ routeOptions: { url = "" }, params, caller }) => {
    if (!url.startsWith(beneathLink) || !v.is(LinkParams, params)) return;
    const [found] = await db
      .select({ id: orders.id, partnerId: orders.partnerId, createdAt: orders.createdAt })
      .from(orders)
      .where(eq(orders.linkToken, params.token));
    if (!found || !hasLapsed(found.createdAt, now())) return;
    // The laundry opens its own documents at the same address, and must keep them for years.
    if (url.startsWith(`${beneathLink}/invoices/`) && speaksFor(caller, found.partnerId)) return;

    const order = await findOrder(db, found.partnerId, found.id);
    if (isSettled(order) && hasLapsed(await settledAt(db, order), now()))
      throw new Refusal("link_expired", m.link_lapsed_refusal({ days: linkLifeDays }));
  });
}

function speaksFor({ partner, actor }: Caller, partnerId: string): boolean {
  const isOffice = actor.kind === "api_key" || (actor.kind === "person" && may(actor.role, "office"));
  return isOffice && partner.id === partnerId;
}

/** Its last move or its last money. A note or a correction made afterwards does not open the link again. */
async function settledAt(db: Database, { id, createdAt }: StoredOrder): Promise<Date> {
  const moves = await db
    .select({ at: max(orderEvents.at) })
    .from(orderEvents)
    .where(and(eq(orderEvents.orderId, id), ne(orderEvents.fromStage, orderEvents.toStage)));
  const money = await db
    .select({ at: max(payments.at) })
    .from(payments)
    .where(eq(payments.orderId, id));
  return new Date(Math.max(...[...moves, ...money].map(({ at }) => (at ?? createdAt).getTime())));
}
