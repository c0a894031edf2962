import type { Owed } from "@hamper/domain/books/trial-balance";
import { signedFils } from "@hamper/domain/invoices/invoice-view";
import { balanceDueFils } from "@hamper/domain/orders/balance";
import { isHandedOver, stages } from "@hamper/domain/orders/stages";
import { sumOf } from "@hamper/domain/sum-of";
import { and, type Column, eq, inArray, not, notInArray, type SQL, sql } from "drizzle-orm";
import { isFlagged, orders } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { invoiceShares, invoices } from "../invoices/tables.ts";

const inProgress = stages.filter((stage) => !isHandedOver(stage) && stage !== "cancelled");

/** What customers owe and are owed now, from their orders. Each query has an index that passes over settled ones. */
export async function owed(db: Database, partnerId: string): Promise<Owed> {
  const ours = and(eq(orders.partnerId, partnerId), not(orders.practice));
  const open = and(ours, inArray(orders.stage, inProgress));

  const unpaid = await sumOfOrders(db, orders.unpaidFils, and(ours, sql`${orders.unpaidFils} > 0`));
  const { lines, stage, paidFils, creditedFils } = orders;
  const overpaid = await db
    .select({ lines, stage, paidFils, creditedFils })
    .from(orders)
    .where(and(ours, isFlagged, sql`${orders.flags} @> '["refund_due"]'`, notInArray(stage, inProgress)));
  const issued = await db
    .select({ kind: invoices.kind, totalFils: invoiceShares.totalFils })
    .from(orders)
    .innerJoin(invoiceShares, eq(invoiceShares.orderId, orders.id))
    .innerJoin(invoices, eq(invoices.id, invoiceShares.invoiceId))
    .where(open);
  const issuedFils = sumOf(issued, ({ kind, totalFils }) => signedFils(kind, totalFils));

  return {
    unpaidFils: unpaid,
    refundsDueFils: sumOf(overpaid, (order) => -balanceDueFils(order)),
    inProgressFils: issuedFils - (await sumOfOrders(db, paidFils, open)),
  };
}

async function sumOfOrders(db: Database, column: Column, where: SQL | undefined): Promise<number> {
  const { fils } = await db
    .select({ fils: sql`coalesce(sum(${column}), 0)`.mapWith(Number) })
    .from(orders)
    .where(where)
    .then(onlyRow);
  return fils;
}
