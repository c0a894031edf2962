import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq, lt, not, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { channels, salesChannel } from "../../identity/channels/tables.ts";
import { people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { wholeRow } from "../../platform/database/whole-row.ts";
import type { StoredOrder } from "./stored-order.ts";
import { legs, orders } from "./tables.ts";

/** An order's current legs. A search's `where` and `orderBy` may use them. */
export const pickups = alias(legs, "pickup");
export const deliveries = alias(legs, "delivery");
export const joinPickup = and(eq(pickups.orderId, orders.id), eq(pickups.kind, "pickup"), pickups.current);
export const joinDelivery = and(
  eq(deliveries.orderId, orders.id),
  eq(deliveries.kind, "delivery"),
  deliveries.current,
);

const collectors = alias(people, "collector");
const deliverers = alias(people, "deliverer");

const parts = {
  row: wholeRow(orders),
  pickup: wholeRow(pickups),
  delivery: wholeRow(deliveries),
  channel: salesChannel,
  technicianNames: { pickup: nameOf(collectors), delivery: nameOf(deliverers) },
};

type Search = { where?: SQL; orderBy?: SQL[]; limit?: number; offset?: number };

/** A partner's orders, newest first unless told otherwise. */
export function findOrders(
  db: Database,
  partnerId: string,
  { where, orderBy = [desc(orders.number)], limit = -1, offset = 0 }: Search,
): Promise<StoredOrder[]> {
  return selectOrders(db)
    .where(and(eq(orders.partnerId, partnerId), where))
    .orderBy(...orderBy)
    .limit(limit)
    .offset(offset)
    .then(toOrders);
}

const ofPartner = eq(orders.partnerId, sql.placeholder("partnerId"));
const isOne = and(ofPartner, eq(orders.id, sql.placeholder("id")));
const selectOne = prepared((db) => selectOrders(db).where(isOne));
const lockOne = prepared((db) => db.select({ id: orders.id }).from(orders).where(isOne).for("no key update"));
const selectSome = prepared((db) =>
  selectOrders(db)
    .where(and(ofPartner, sql`${orders.id} = any(${sql.placeholder("ids")})`))
    .orderBy(desc(orders.number)),
);
const selectNewest = prepared((db) =>
  selectOrders(db)
    .where(and(ofPartner, not(orders.practice), lt(orders.number, sql.placeholder("before"))))
    .orderBy(desc(orders.number))
    .limit(sql.placeholder("limit")),
);

/** A page of all a partner's real orders, numbered below `before`. */
export function newestOrders(
  db: Database,
  partnerId: string,
  page: { before: number; limit: number },
): Promise<StoredOrder[]> {
  return selectNewest(db, { partnerId, ...page }).then(toOrders);
}

export function ordersWithIds(db: Database, partnerId: string, ids: string[]): Promise<StoredOrder[]> {
  return selectSome(db, { partnerId, ids }).then(toOrders);
}

export async function findOrder(db: Database, partnerId: string, id: string): Promise<StoredOrder> {
  const [order] = await selectOne(db, { partnerId, id }).then(toOrders);
  if (!order) throw orderNotFound();
  return order;
}

/** The order, which nobody else can change until the transaction ends. */
export async function lockOrder(tx: Database, partnerId: string, id: string): Promise<StoredOrder> {
  // Locking and reading are two statements: a join that had waited for the lock would see the old legs.
  await lockOne(tx, { partnerId, id });
  return findOrder(tx, partnerId, id);
}

export function orderNotFound(): Refusal {
  return new Refusal("not_found", m.order_not_found());
}

// biome-ignore lint/nursery/useExplicitReturnType: only Drizzle can spell the type of a query with five joins.
function selectOrders(db: Database) {
  return db
    .select(parts)
    .from(orders)
    .innerJoin(pickups, joinPickup)
    .innerJoin(deliveries, joinDelivery)
    .leftJoin(collectors, eq(collectors.id, pickups.technicianId))
    .leftJoin(deliverers, eq(deliverers.id, deliveries.technicianId))
    .leftJoin(channels, eq(channels.id, orders.channelId));
}

function toOrders(found: Awaited<ReturnType<typeof selectOrders>>): StoredOrder[] {
  return found.map(({ row, ...rest }) => ({ ...row, ...rest }));
}

function nameOf({ firstName, lastName }: typeof collectors | typeof deliverers): SQL<string | null> {
  return sql`trim(${firstName} || ' ' || ${lastName})`;
}
