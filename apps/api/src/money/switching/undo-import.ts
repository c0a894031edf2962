import { referenceOf } from "@hamper/domain/orders/order";
import { stagesBetween } from "@hamper/domain/orders/stages";
import { Refusal } from "@hamper/domain/refusal";
import { hasOwnMoney } from "@hamper/domain/switching/mend";
import type { OrderImport, UndoneImport } from "@hamper/domain/switching/order-imports";
import { m } from "@hamper/messages";
import { and, count, desc, eq, inArray, isNotNull, max, sql } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { giveWay } from "../../platform/database/give-way.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { pastOf, withdrawOrder } from "./mend-order.ts";

/** Newest first. */
export async function listImports(db: Database, partnerId: string): Promise<OrderImport[]> {
  const at = sql`min(${orderEvents.at})`.mapWith(orderEvents.at);
  const found = await db
    .select({ id: sql<string>`${orders.importId}`, at, orders: count() })
    .from(orders)
    .innerJoin(orderEvents, and(eq(orderEvents.orderId, orders.id), eq(orderEvents.event, "carry_over")))
    .where(
      and(
        eq(orders.partnerId, partnerId),
        isNotNull(orders.importId),
        inArray(orders.stage, stagesBetween("picked_up", "ready")),
      ),
    )
    .groupBy(orders.importId)
    .orderBy(desc(max(orders.number)));
  return found.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** Each order has a transaction of its own, so one that was cut short can be sent again. */
export async function undoImport(
  installation: Installation,
  caller: Caller,
  importId: string,
): Promise<UndoneImport> {
  const partnerId = caller.partner.id;
  const brought = await installation.db
    .select({ id: orders.id, number: orders.number })
    .from(orders)
    .where(and(eq(orders.partnerId, partnerId), eq(orders.importId, importId)))
    .orderBy(orders.number);
  if (brought.length === 0) throw new Refusal("not_found", m.switch_import_not_found());

  const kept: string[] = [];
  for (const { id, number } of brought) {
    await giveWay();
    await installation.db.transaction(async (tx) => {
      const order = await lockOrder(tx, partnerId, id);
      const { hasMoved, ledger } = await pastOf(tx, order);
      if (hasMoved || hasOwnMoney(ledger)) kept.push(referenceOf(number));
      else await withdrawOrder(installation, tx, caller, order);
    });
  }
  return { withdrawn: brought.length - kept.length, kept };
}
