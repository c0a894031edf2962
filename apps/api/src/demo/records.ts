import type { PgInsertValue, PgTable } from "drizzle-orm/pg-core";
import { ratedTechnicians, ratings } from "../care/ratings/tables.ts";
import { customers } from "../customers/profiles/tables.ts";
import { invoices } from "../money/invoices/tables.ts";
import { payments } from "../money/payments/tables.ts";
import { legs, orderEvents, orderNotes, orders } from "../orders/records/tables.ts";
import type { Database } from "../platform/database/database.ts";
import type { sampleComplaints } from "./sample-words.ts";

/** The rows that the stories leave behind, gathered so that they can be written in batches. */
export class Records {
  customers = new Map<string, typeof customers.$inferSelect>();
  orders: (typeof orders.$inferInsert & { id: string })[] = [];
  legs: (typeof legs.$inferInsert)[] = [];
  events: (typeof orderEvents.$inferInsert & { note?: string })[] = [];
  invoices: Omit<typeof invoices.$inferInsert, "serial">[] = [];
  payments: (typeof payments.$inferInsert)[] = [];
  ratings: (typeof ratings.$inferInsert)[] = [];
  ratedTechnicians: (typeof ratedTechnicians.$inferInsert)[] = [];
  complaints: ((typeof sampleComplaints)[number] & { orderId: string; at: Date })[] = [];
}

const batchSize = 400;

/** Whatever the database numbers goes in by time. The history's table must be empty, so that ids count from 1. */
export async function writeRecords(
  db: Database,
  records: Records,
  progress: (share: number) => void,
): Promise<void> {
  const events = records.events.toSorted((a, b) => +a.at - +b.at);
  const notes = events.flatMap(({ note }, index) =>
    note ? [{ eventId: index + 1, note, changedBy: "" }] : [],
  );
  const numbered = records.invoices
    .toSorted((a, b) => +a.issuedAt - +b.issuedAt)
    .map((invoice, index) => ({ ...invoice, serial: index + 1 }));

  const batches = [
    ...batchesOf(customers, [...records.customers.values()]),
    ...batchesOf(orders, records.orders),
    ...batchesOf(legs, records.legs),
    ...batchesOf(orderEvents, events),
    ...batchesOf(orderNotes, notes),
    ...batchesOf(invoices, numbered),
    ...batchesOf(
      payments,
      records.payments.toSorted((a, b) => +a.at - +b.at),
    ),
    ...batchesOf(
      ratings,
      records.ratings.toSorted((a, b) => +a.createdAt - +b.createdAt),
    ),
    ...batchesOf(ratedTechnicians, records.ratedTechnicians),
  ];
  for (const [index, write] of batches.entries()) {
    await write();
    progress((index + 1) / batches.length);
  }

  function* batchesOf<Table extends PgTable>(
    table: Table,
    rows: PgInsertValue<Table>[],
  ): Generator<() => Promise<unknown>> {
    for (let start = 0; start < rows.length; start += batchSize) {
      yield () => db.insert(table).values(rows.slice(start, start + batchSize));
    }
  }
}
