import { readSort, type Sort } from "@hamper/domain/input/sort";
import { desc, lt, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { byNumber, orderedBy, type Sorts, termsOf } from "./sort-values.ts";
import { numberIn, sortedCursor, valuesIn } from "./sorted-cursor.ts";

/** A row's number and the values that it is sorted by. */
type Place = Record<string, unknown>;

/** How a query sorts its rows, and finds those that follow a cursor. */
export type Keyset = {
  orderBy: SQL[];
  isPastCursor: SQL | undefined;
  /** To be selected with each row, for `cursorAt`. */
  place: Record<string, SQL>;
  cursorAt: (place: Place) => string;
};

/**
 * Sorts by a key and then by `number`, which no two rows share, or with no sort by the newest number first.
 * A cursor holds its row's values as they were, so a change to that row moves no other across the pages.
 */
export function keysetOf<Key extends string>(
  sorts: Sorts<Key>,
  number: SQLWrapper,
  { sort, cursor }: { sort?: Sort<NoInfer<Key>>; cursor?: string },
): Keyset {
  if (!sort)
    return {
      orderBy: [desc(number)],
      isPastCursor: cursor === undefined ? undefined : lt(number, numberIn(cursor)),
      place: { number: sql`${number}` },
      cursorAt: (place) => `${place.number}`,
    };

  const { key, direction } = readSort(sort);
  const values = [...sorts[key], byNumber(number)];
  const rowOf = (row: typeof values): SQL => sql`(${sql.join(termsOf(row, direction), sql`, `)})`;
  const follows = sql.raw(direction === "asc" ? ">" : "<");
  return {
    orderBy: orderedBy(values, direction),
    isPastCursor:
      cursor === undefined
        ? undefined
        : sql`${rowOf(values)} ${follows} ${rowOf(valuesIn(cursor, sort, values))}`,
    place: Object.fromEntries(values.map(({ value }, index) => [index, value])),
    cursorAt: (place) => sortedCursor(sort, values, Object.values(place)),
  };
}
