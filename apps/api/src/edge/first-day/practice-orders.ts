import type { OrderBrief } from "@hamper/domain/orders/order-brief";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { entriesOf } from "../../money/payments/entries-of.ts";
import { payments } from "../../money/payments/tables.ts";
import { forgetIfWithoutOrders } from "../../orders/customer-orders/forget-earlier-number.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { briefColumns, orderBrief } from "../../orders/records/order-brief.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { allMigrations } from "../../platform/migrations/migrations.ts";
import { type StoredTable, storedTables } from "../backups/stored-tables.ts";

export async function listPracticeOrders(db: Database, partnerId: string): Promise<OrderBrief[]> {
  const rows = await db
    .select(briefColumns)
    .from(orders)
    .where(and(eq(orders.partnerId, partnerId), orders.practice))
    .orderBy(orders.number);
  return rows.map(orderBrief);
}

/** The one way in which an order is ever deleted. It has no document, and is in no journal or feed. */
export function deletePracticeOrder(db: Database, partnerId: string, id: string): Promise<void> {
  const tables = storedTables(allMigrations().length);
  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, partnerId, id);
    if (!order.practice) throw new Refusal("conflict", m.practice_order_is_real());
    // A chat message or a tap takes a weaker lock than that, and must not slip in.
    await tx.select({ id: orders.id }).from(orders).where(eq(orders.id, id)).for("update");
    const entryIds = (await entriesOf(tx, order)).map((entry) => entry.id);

    await deleteRows(tx, tables, "orders", sql`id = ${id}`);
    await tx.delete(payments).where(inArray(payments.id, entryIds));
    await forgetIfWithoutOrders(tx, order.customerId);
    await announce(tx, { partnerId, topic: "orders", orderId: id });
    for (const topic of ["chats", "notifications"]) await announce(tx, { partnerId, topic });
  });
}

/** Deletes rows, after whatever points at them. */
async function deleteRows(tx: Database, tables: StoredTable[], name: string, where: SQL): Promise<void> {
  const table = sql.identifier(name);
  for (const other of tables) {
    for (const { tableTo, columnsFrom, columnsTo } of Object.values(other.foreignKeys)) {
      if (tableTo !== name) continue;
      const [from, to] = [sql.identifier(columnsFrom[0]), sql.identifier(columnsTo[0])];
      await deleteRows(tx, tables, other.name, sql`${from} in (select ${to} from ${table} where ${where})`);
    }
  }
  await tx.execute(sql`delete from ${table} where ${where}`);
}
