import type { JournalLine } from "@hamper/domain/books/journal-lines";
import { type AccountBalance, balancesOf } from "@hamper/domain/books/trial-balance";
import { addDays } from "@hamper/domain/time/dubai-time";
import type { OpenPeriod } from "@hamper/domain/time/period";
import { eq, sum } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { inSpans } from "../../platform/database/in-spans.ts";
import { journalLines } from "./tables.ts";

export async function trialBalance(
  db: Database,
  partnerId: string,
  period: OpenPeriod,
): Promise<AccountBalance[]> {
  const before = period.from ? await sumLines(db, partnerId, { to: addDays(period.from, -1) }) : [];
  return balancesOf(before, await sumLines(db, partnerId, period));
}

/** An entry's lines share a moment, so each span balances, whatever is written between two of them. */
function sumLines(db: Database, partnerId: string, period: OpenPeriod): Promise<JournalLine[]> {
  const { account, debitFils, creditFils, at } = journalLines;
  return inSpans(db, { where: eq(journalLines.partnerId, partnerId), instant: at, period }, (span) =>
    db
      .select({
        account,
        debitFils: sum(debitFils).mapWith(Number),
        creditFils: sum(creditFils).mapWith(Number),
      })
      .from(journalLines)
      .where(span)
      .groupBy(account),
  );
}
