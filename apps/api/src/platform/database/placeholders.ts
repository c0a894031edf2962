import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";

type Placeholders<Table extends PgTable> = Record<keyof Table["$inferSelect"], SQL>;

/** A placeholder for each column, named as the column is, so that a whole row fills them. */
export function placeholdersFor<Table extends PgTable>(table: Table): Placeholders<Table> {
  const columns = Object.entries(getTableColumns<PgTable>(table));
  return Object.fromEntries(
    columns.map(([key, column]) => [key, placeholderFor(column, key)]),
  ) as Placeholders<Table>;
}

/** Drizzle's own placeholders would encode a null: as the JSON `null`, or as a date. */
export function placeholderFor(column: PgColumn, name: string): SQL {
  const mapToDriverValue = (value: unknown): unknown =>
    value === null ? null : column.mapToDriverValue(value);
  return sql`${sql.param(sql.placeholder(name), { mapToDriverValue })}`;
}
