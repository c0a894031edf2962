import type { Direction } from "@hamper/domain/input/sort";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** Rows in order of several values, paged by a row's id. */
export type SortKey = { values: SQLWrapper[]; id: PgColumn; partnerId: PgColumn };

export function sortedBy({ values }: SortKey, direction: Direction): SQL {
  return sql.join(
    values.map((value) => sql`${value} ${sql.raw(direction)}`),
    sql`, `,
  );
}

/** The rows that follow the cursor's. Nothing follows one that is not the partner's. */
export function pastCursor(
  key: SortKey,
  direction: Direction,
  partnerId: string,
  cursor: number | undefined,
): SQL | undefined {
  if (cursor === undefined) return undefined;
  const values = sql.join(key.values, sql`, `);
  const last = sql`select ${values} from ${key.id.table} where ${key.id} = ${cursor} and ${key.partnerId} = ${partnerId}`;
  return sql`(${values}) ${sql.raw(direction === "asc" ? ">" : "<")} (${last})`;
}
