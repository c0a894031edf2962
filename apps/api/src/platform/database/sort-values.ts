import type { Direction } from "@hamper/domain/input/sort";
import { getLocale } from "@hamper/messages/runtime";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { literals } from "./literals.ts";

/** Something that rows are sorted by. It is never null. */
export type SortValue = { type: "text" | "bigint" | "date" | "timestamptz"; value: SQL };

/** What each key of a list sorts by. A later value settles the ties of those before it. */
export type Sorts<Key extends string> = Record<Key, SortValue[]>;

/** A cursor holds this much of a text, so no more of it counts. */
const sortedLength = 40;

export function byText(text: SQLWrapper): SortValue {
  return { type: "text", value: sql`lower(left(coalesce(${text}, ''), ${sql.raw(`${sortedLength}`)}))` };
}

export function byNumber(number: SQLWrapper): SortValue {
  return { type: "bigint", value: sql`${number}` };
}

export function byDate(date: SQLWrapper): SortValue {
  return { type: "date", value: sql`${date}` };
}

export function byInstant(instant: SQLWrapper): SortValue {
  return { type: "timestamptz", value: sql`${instant}` };
}

/** In the order of a list of our constants. Those in an inner list tie. */
export function byRank(code: SQLWrapper, ranks: readonly (string | readonly string[])[]): SortValue {
  const cases = ranks.flatMap((tied, rank) =>
    [tied].flat().map((constant) => sql`when ${literals(constant)} then ${sql.raw(`${rank}`)}`),
  );
  return byNumber(sql`case ${code} ${sql.join(cases, sql` `)} else -1 end`);
}

/** By the alphabet of what each code is called, in the reader's language. */
export function byLabel(code: SQLWrapper, labels: Record<string, () => string>): SortValue {
  const { compare } = new Intl.Collator(getLocale());
  const sorted = Object.entries(labels).toSorted(([, a], [, b]) => compare(a(), b()));
  return byRank(
    code,
    sorted.map(([constant]) => constant),
  );
}

export function orderedBy(values: SortValue[], direction: Direction): SQL[] {
  return termsOf(values, direction).map((term) => sql`${term} ${sql.raw(direction)}`);
}

/** What is compared, all in one direction. A blank text comes last in either. */
export function termsOf(values: SortValue[], direction: Direction): SQL[] {
  const isLater = sql.raw(direction === "asc" ? "= ''" : "<> ''");
  return values.flatMap(({ type, value }) =>
    type === "text" ? [sql`(${value} ${isLater})`, value] : [value],
  );
}
