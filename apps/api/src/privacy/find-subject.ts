import { fullName } from "@hamper/domain/customers/contact";
import { referenceOf } from "@hamper/domain/orders/order";
import { balanceDueFils } from "@hamper/domain/pricing/order-totals";
import type { DataSubject } from "@hamper/domain/privacy/data-subject";
import { isUnfinished } from "@hamper/domain/privacy/erase";
import { Refusal } from "@hamper/domain/refusal";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import { and, eq, type SQL } from "drizzle-orm";
import { customers } from "../customers/tables.ts";
import type { Database } from "../database/database.ts";
import { findOrders } from "../orders/find-orders.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { orders } from "../orders/tables.ts";

/** The customer whom a request to export or erase is about, with all their orders. */
export type Subject = typeof customers.$inferSelect & { orders: StoredOrder[]; orderIds: string[] };

export async function findSubject(db: Database, partnerId: string, where: SQL): Promise<Subject> {
  const [customer] = await db
    .select()
    .from(customers)
    .where(and(eq(customers.partnerId, partnerId), where));
  if (!customer) throw new Refusal("not_found", m.privacy_not_found(), "phone");
  const theirs = await findOrders(db, partnerId, { where: eq(orders.customerId, customer.id) });
  return { ...customer, orders: theirs, orderIds: theirs.map(({ id }) => id) };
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
