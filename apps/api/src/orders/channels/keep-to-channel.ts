import { IdParams } from "@hamper/domain/routes/parts";
import { and, eq, sql } from "drizzle-orm";
import type { FastifyInstance } from "fastify";
import * as v from "valibot";
import { prepared } from "../../platform/database/prepared.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderNotFound } from "../records/find-orders.ts";
import { orders } from "../records/tables.ts";

const findOwn = prepared((db) =>
  db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.id, sql.placeholder("id")), eq(orders.channelId, sql.placeholder("channelId")))),
);

/** To a channel, another's order does not exist, on whichever route names it. An order never changes its channel. */
export function keepToChannel(app: FastifyInstance, { db }: Installation): void {
  app.addHook("onRequest", async ({ routeOptions: { url = "" }, params, caller }) => {
    if (!caller?.channel || !url.startsWith("/api/orders/:id") || !v.is(IdParams, params)) return;
    const [own] = await findOwn(db, { id: params.id, channelId: caller.channel.id });
    if (!own) throw orderNotFound();
  });
}
