import { addDays, daysBetween, dubaiDate } from "@hamper/domain/time/dubai-time";
import type { OpenPeriod } from "@hamper/domain/time/period";
import { and, max, min, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { type Database, onlyRow } from "./database.ts";
import { within } from "./within.ts";

const spanDays = 14;

/**
 * Reads a period's rows a fortnight at a time, because on the embedded database every request waits for the
 * statement in hand. `read` is given each span's condition, which includes `where`.
 */
export async function inSpans<Row>(
  db: Database,
  { where, instant, period }: { where: SQL; instant: PgColumn; period: OpenPeriod },
  read: (span: SQL | undefined) => Promise<Row[]>,
): Promise<Row[]> {
  const { first, last } = await db
    .select({ first: min(instant), last: max(instant) })
    .from(instant.table)
    .where(and(where, within(instant, period)))
    .then(onlyRow);
  if (!(first instanceof Date && last instanceof Date)) return [];

  const end = dubaiDate(last);
  const rows: Row[] = [];
  for (let from = dubaiDate(first); from <= end; from = addDays(from, spanDays)) {
    const to = addDays(from, Math.min(spanDays - 1, daysBetween(from, end)));
    rows.push(...(await read(and(where, within(instant, { from, to })))));
  }
  return rows;
}
