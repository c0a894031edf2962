import { LinkParams } from "@hamper/domain/routes/parts";
import { eq } from "drizzle-orm";
import * as v from "valibot";
import type { Caller } from "../../identity/access/caller.ts";
import { toPartner } from "../../identity/partners/partner.ts";
import { partners } from "../../identity/partners/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { findOrder, orderNotFound } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orders } from "../records/tables.ts";

/** Whoever holds an order's link is its customer, whatever else the request says about them. */
export async function orderAtLink(
  db: Database,
  token: string,
): Promise<{ caller: Caller; order: StoredOrder }> {
  if (!v.is(LinkParams, { token })) throw orderNotFound();
  const [found] = await db
    .select({ id: orders.id, partner: partners })
    .from(orders)
    .innerJoin(partners, eq(partners.id, orders.partnerId))
    .where(eq(orders.linkToken, token));
  if (!found) throw orderNotFound();
  const partner = toPartner(found.partner);
  return {
    caller: { partner, actor: { kind: "customer" } },
    order: await findOrder(db, partner.id, found.id),
  };
}

/** A corrected phone or email, and an erasure, replace an order's link. */
export async function isLiveLink(db: Database, token: string): Promise<boolean> {
  return (await db.$count(orders, eq(orders.linkToken, token))) > 0;
}
