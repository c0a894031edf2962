import type { Account } from "@hamper/domain/books/accounts";
import type { JournalEntry, JournalRow } from "@hamper/domain/books/journal";
import { dubaiDate } from "@hamper/domain/time/dubai-time";

export type FullRow = JournalRow & Omit<JournalEntry, "lines">;

/** A row for each line, or for each of one account's, with its entry's facts. */
export function journalRows(entries: JournalEntry[], only: Account | undefined): FullRow[] {
  return entries.flatMap(({ lines, ...entry }) => {
    const date = dubaiDate(new Date(entry.at));
    return lines
      .filter(({ account }) => !only || account === only)
      .map(({ id, account, debitFils, creditFils }) => ({
        ...entry,
        id,
        date,
        account,
        debitFils,
        creditFils,
      }));
  });
}
