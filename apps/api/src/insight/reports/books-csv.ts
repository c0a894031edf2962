import type { JournalFilter } from "@hamper/domain/books/journal";
import { type AccountBalance, balanceColumns } from "@hamper/domain/books/trial-balance";
import { toAed } from "@hamper/domain/money/fils";
import { clockText } from "@hamper/domain/time/clock";
import { dubaiMinute } from "@hamper/domain/time/dubai-time";
import { type FullRow, journalRows } from "../../money/books/journal-rows.ts";
import { listEntries } from "../../money/books/list-entries.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Columns } from "../../platform/http/send-csv.ts";

/** On the embedded database, every request waits for the batch in hand. */
const batchLines = 500;

/** Programs read these headings, so they are never translated, and new ones go last. */
export const journalColumns: Columns<FullRow> = {
  Date: (row) => row.date,
  Time: (row) => clockText(dubaiMinute(new Date(row.at))),
  Entry: (row) => row.entryId,
  Kind: (row) => row.kind,
  Document: (row) => row.invoiceNumber ?? "",
  Order: (row) => row.orders.map(({ reference }) => reference).join("; "),
  Account: (row) => row.account,
  "Debit (AED)": (row) => toAed(row.debitFils),
  "Credit (AED)": (row) => toAed(row.creditFils),
  "Taken by": (row) => row.takenBy ?? "",
  Mark: (row) => row.mark ?? "",
};

export const trialBalanceColumns: Columns<AccountBalance> = {
  Account: (balance) => balance.account,
  "Opening debit (AED)": (balance) => toAed(balanceColumns.openingDebit(balance)),
  "Opening credit (AED)": (balance) => toAed(balanceColumns.openingCredit(balance)),
  "Debits (AED)": (balance) => toAed(balanceColumns.debits(balance)),
  "Credits (AED)": (balance) => toAed(balanceColumns.credits(balance)),
  "Closing debit (AED)": (balance) => toAed(balanceColumns.closingDebit(balance)),
  "Closing credit (AED)": (balance) => toAed(balanceColumns.closingCredit(balance)),
};

/** Every matching line, oldest first, a batch at a time. */
export async function* journalBatches(
  db: Database,
  partnerId: string,
  filter: JournalFilter,
): AsyncGenerator<FullRow[]> {
  let cursor: number | undefined;
  do {
    const page = await listEntries(db, partnerId, { ...filter, limit: batchLines, cursor }, "asc");
    yield journalRows(page.entries, filter.account);
    cursor = page.nextCursor;
  } while (cursor !== undefined);
}
