import { fullName } from "@hamper/domain/customers/full-name";
import { balanceDueFils } from "@hamper/domain/orders/balance";
import { referenceOf } from "@hamper/domain/orders/order";
import type { DataSubject } from "@hamper/domain/privacy/data-subject";
import { isUnfinished } from "@hamper/domain/privacy/erase";
import { Refusal } from "@hamper/domain/refusal";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { and, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { customers } from "../../customers/profiles/tables.ts";
import { findOrders } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import { seriesOrders } from "../../orders/series/tables.ts";
import type { Database } from "../../platform/database/database.ts";

/** The customer whom a request to export or erase is about, with all their orders. */
export type Subject = typeof customers.$inferSelect & { orders: StoredOrder[]; orderIds: string[] };

export async function findSubject(db: Database, partnerId: string, where: SQL): Promise<Subject> {
  const [customer] = await db
    .select()
    .from(customers)
    .where(and(eq(customers.partnerId, partnerId), where));
  if (!customer) throw new Refusal("not_found", m.privacy_not_found(), "phone");
  const theirs = await findOrders(db, partnerId, { where: ordersOf(db, customer.id) });
  return { ...customer, orders: theirs, orderIds: theirs.map(({ id }) => id) };
}

/**
 * Their orders, and those that came before them in a series, which may bear a number that was then corrected.
 * Under another name, those belong to whoever had the series first.
 */
export function ordersOf(db: Database, customerId: string): SQL {
  const [own, earlier] = [alias(orders, "own"), alias(orders, "earlier")];
  const sibling = alias(seriesOrders, "sibling");
  const nameOn = ({ contact }: typeof own | typeof earlier): SQL =>
    sql`lower(concat_ws(' ', ${contact} ->> 'firstName', ${contact} ->> 'lastName'))`;
  const theirs = db.select({ id: own.id }).from(own).where(eq(own.customerId, customerId));
  const before = db
    .select({ id: earlier.id })
    .from(own)
    .innerJoin(seriesOrders, eq(seriesOrders.orderId, own.id))
    .innerJoin(sibling, eq(sibling.seriesId, seriesOrders.seriesId))
    .innerJoin(earlier, and(eq(earlier.id, sibling.orderId), lt(earlier.number, own.number)))
    .where(and(eq(own.customerId, customerId), eq(nameOn(earlier), nameOn(own))));
  return inArray(orders.id, theirs.union(before));
}

export function describeSubject({ id, phone, orders }: Subject): DataSubject {
  return {
    id,
    phone,
    names: [...new Set(orders.map(({ contact }) => fullName(contact)))],
    orders: orders.length,
    unfinished: orders.filter(isUnfinished).map(({ number }) => referenceOf(number)),
    owedFils: sumOf(orders, (order) => (order.billed ? balanceDueFils(order) : 0)),
  };
}
