import type { JournalEntry } from "@hamper/domain/books/journal";
import { inArray, or, type SQL } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { documentSources, paymentSources } from "./sources.ts";
import { journalLines } from "./tables.ts";

/** The lines of one document, or of one payment, are an entry. */
type EntryKey = Pick<typeof journalLines.$inferSelect, "invoiceId" | "paymentId">;

/** Each entry with all its lines, in the order asked for. The caller has found them within its partner. */
export async function readEntries(db: Database, keys: EntryKey[]): Promise<JournalEntry[]> {
  const invoiceIds = keys.flatMap(({ invoiceId }) => invoiceId ?? []);
  const paymentIds = keys.flatMap(({ paymentId }) => paymentId ?? []);
  const all = await db.select().from(journalLines).where(linesOf(invoiceIds, paymentIds));
  const documents = await documentSources(db, invoiceIds);
  const payments = await paymentSources(db, paymentIds);

  return keys.map((key) => {
    const lines = all.filter((line) => isSameEntry(line, key)).toSorted((a, b) => a.id - b.id);
    const [first] = lines;
    const source = key.invoiceId ? documents.get(key.invoiceId) : payments.get(key.paymentId ?? 0);
    if (!first || !source) throw new Error("A journal entry has neither a document nor a payment");
    return { ...source, entryId: first.id, at: first.at.toISOString(), branchId: first.branchId, lines };
  });
}

export function linesOf(invoiceIds: number[], paymentIds: number[]): SQL | undefined {
  return or(inArray(journalLines.invoiceId, invoiceIds), inArray(journalLines.paymentId, paymentIds));
}

export function isSameEntry(line: EntryKey, other: EntryKey | undefined): boolean {
  return line.invoiceId === other?.invoiceId && line.paymentId === other.paymentId;
}
