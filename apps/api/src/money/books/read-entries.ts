import type { JournalEntry } from "@hamper/domain/books/journal";
import { inArray, or, type SQL } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { documentSources, eventSources, paymentSources } from "./sources.ts";
import { journalLines } from "./tables.ts";

/** The lines of one document, one payment or one event are an entry. */
type EntryKey = Pick<typeof journalLines.$inferSelect, "invoiceId" | "paymentId" | "eventId">;

/** Each entry with all its lines, in the order asked for. The caller has found them within its partner. */
export async function readEntries(db: Database, keys: EntryKey[]): Promise<JournalEntry[]> {
  const invoiceIds = keys.flatMap(({ invoiceId }) => invoiceId ?? []);
  const paymentIds = keys.flatMap(({ paymentId }) => paymentId ?? []);
  const eventIds = keys.flatMap(({ eventId }) => eventId ?? []);
  const all = await db
    .select()
    .from(journalLines)
    .where(linesOf(invoiceIds, paymentIds, eventIds));
  const documents = await documentSources(db, invoiceIds);
  const payments = await paymentSources(db, paymentIds);

  const events = await eventSources(db, eventIds);
  return keys.map((key) => {
    const lines = all.filter((line) => isSameEntry(line, key)).toSorted((a, b) => a.id - b.id);
    const [first] = lines;
    const source =
      documents.get(key.invoiceId ?? 0) ?? payments.get(key.paymentId ?? 0) ?? events.get(key.eventId ?? 0);
    if (!first || !source) throw new Error("A journal entry records nothing");
    return { ...source, entryId: first.id, at: first.at.toISOString(), branchId: first.branchId, lines };
  });
}

export function linesOf(invoiceIds: number[], paymentIds: number[], eventIds: number[]): SQL | undefined {
  return or(
    inArray(journalLines.invoiceId, invoiceIds),
    inArray(journalLines.paymentId, paymentIds),
    inArray(journalLines.eventId, eventIds),
  );
}

export function isSameEntry(line: EntryKey, other: EntryKey | undefined): boolean {
  return (
    line.invoiceId === other?.invoiceId &&
    line.paymentId === other.paymentId &&
    line.eventId === other.eventId
  );
}
