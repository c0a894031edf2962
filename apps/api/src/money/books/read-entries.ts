import type { JournalEntry } from "@hamper/domain/books/journal";
import { inArray, or, type SQL } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { channelSources, documentSources, eventSources, paymentSources } from "./sources.ts";
import { journalLines } from "./tables.ts";

const sourceNames = ["invoiceId", "paymentId", "eventId", "channelEntryId"] as const;
type SourceName = (typeof sourceNames)[number];

/** The lines that have one source are an entry. */
type EntryKey = Record<SourceName, number | null>;

/** Each entry with all its lines, in the order asked for. The caller has found them within its partner. */
export async function readEntries(db: Database, keys: EntryKey[]): Promise<JournalEntry[]> {
  const idsOf = (name: SourceName): number[] => keys.flatMap((key) => key[name] ?? []);
  const all = await db.select().from(journalLines).where(linesOf(idsOf));
  const sources = {
    invoiceId: await documentSources(db, idsOf("invoiceId")),
    paymentId: await paymentSources(db, idsOf("paymentId")),
    eventId: await eventSources(db, idsOf("eventId")),
    channelEntryId: await channelSources(db, idsOf("channelEntryId")),
  };
  return keys.map((key) => {
    const lines = all.filter((line) => isSameEntry(line, key)).toSorted((a, b) => a.id - b.id);
    const [first] = lines;
    const source = sourceNames.map((name) => sources[name].get(key[name] ?? 0)).find(Boolean);
    if (!first || !source) throw new Error("A journal entry records nothing");
    return { ...source, entryId: first.id, at: first.at.toISOString(), branchId: first.branchId, lines };
  });
}

export function linesOf(idsOf: (name: SourceName) => number[]): SQL | undefined {
  return or(...sourceNames.map((name) => inArray(journalLines[name], idsOf(name))));
}

export function isSameEntry(line: EntryKey, other: EntryKey | undefined): boolean {
  return sourceNames.every((name) => line[name] === other?.[name]);
}
