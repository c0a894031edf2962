import type { JournalEntry } from "@hamper/domain/books/journal";
import { fullName } from "@hamper/domain/customers/full-name";
import { invoiceNumber } from "@hamper/domain/invoices/invoice";
import { referenceOf } from "@hamper/domain/orders/order";
import { eq, inArray, sql } from "drizzle-orm";
import { actorName } from "../../identity/api-keys/actor-name.ts";
import { channels } from "../../identity/channels/tables.ts";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { channelEntries } from "../channels/tables.ts";
import { invoiceShares, invoices } from "../invoices/tables.ts";
import { allocations, payments } from "../payments/tables.ts";

/** What an entry records, and whom it concerns. */
type Source = Omit<JournalEntry, "entryId" | "at" | "branchId" | "lines">;

const order = { id: orders.id, number: orders.number, contact: orders.contact };
type Covered = Pick<typeof orders.$inferSelect, keyof typeof order>;

export async function documentSources(db: Database, ids: number[]): Promise<Map<number, Source>> {
  const rows = await db
    .select({
      id: invoices.id,
      kind: invoices.kind,
      serial: invoices.serial,
      advance: sql<boolean>`${invoices.particulars} -> 'advance' is not null`,
      company: sql<string | null>`${invoices.particulars} -> 'company' ->> 'name'`,
      order,
    })
    .from(invoices)
    .leftJoin(invoiceShares, eq(invoiceShares.invoiceId, invoices.id))
    .leftJoin(orders, eq(orders.id, invoiceShares.orderId))
    .where(inArray(invoices.id, ids))
    .orderBy(orders.number);
  return withOrders(rows, ({ kind, serial, advance, company }) => ({
    ...{ kind, advance, invoiceNumber: invoiceNumber(kind, serial), customer: company },
    ...{ paymentId: null, method: null, mark: null, takenBy: null },
  }));
}

export async function paymentSources(db: Database, ids: number[]): Promise<Map<number, Source>> {
  const { id, kind, method, mark } = payments;
  const rows = await db
    .select({ id, kind, method, mark, takenBy: actorName(payments.actorId), order })
    .from(payments)
    .leftJoin(allocations, eq(allocations.paymentId, id))
    .leftJoin(orders, eq(orders.id, allocations.orderId))
    .where(inArray(id, ids))
    .orderBy(orders.number);
  return withOrders(rows, (row) => ({
    // A credit has no lines of its own.
    kind: row.kind === "refund" ? "refund" : "payment",
    ...{ paymentId: row.id, method: row.method, mark: row.mark, takenBy: row.takenBy },
    ...{ invoiceNumber: null, advance: false, customer: null },
  }));
}

export async function eventSources(db: Database, ids: number[]): Promise<Map<number, Source>> {
  const rows = await db
    .select({ id: orderEvents.id, order })
    .from(orderEvents)
    .innerJoin(orders, eq(orders.id, orderEvents.orderId))
    .where(inArray(orderEvents.id, ids));
  return withOrders(rows, () => ({
    ...{ kind: "opening_balance_used", invoiceNumber: null, advance: false, customer: null },
    ...{ paymentId: null, method: null, mark: null, takenBy: null },
  }));
}

/** The channel stands where a customer would. */
export async function channelSources(db: Database, ids: number[]): Promise<Map<number, Source>> {
  const { id, correctsId, actorId } = channelEntries;
  const rows = await db
    .select({ id, correctsId, takenBy: actorName(actorId), name: channels.name, order })
    .from(channelEntries)
    .innerJoin(channels, eq(channels.id, channelEntries.channelId))
    .leftJoin(orders, eq(orders.id, channelEntries.orderId))
    .where(inArray(id, ids));
  return withOrders(rows, (row) => ({
    ...{ kind: row.order ? "commission" : "payout", mark: row.correctsId && !row.order ? "reversal" : null },
    ...{ customer: row.name, takenBy: row.takenBy },
    ...{ invoiceNumber: null, advance: false, paymentId: null, method: null },
  }));
}

/** Gathers a row for each order into one source. Unless that names a company, its customer is the first order's. */
function withOrders<Row extends { id: number; order: Covered | null }>(
  rows: Row[],
  sourceOf: (row: Row) => Omit<Source, "orders">,
): Map<number, Source> {
  const sources = new Map<number, Source>();
  for (const row of rows) {
    const source = sources.get(row.id) ?? { ...sourceOf(row), orders: [] };
    sources.set(row.id, source);
    if (!row.order) continue;
    source.orders.push({ id: row.order.id, reference: referenceOf(row.order.number) });
    source.customer ??= fullName(row.order.contact);
  }
  return sources;
}
