import { type GetColumnData, getTableColumns, getTableName, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import { literals } from "./literals.ts";

/**
 * Selects a table's row as one JSON value. Drizzle and the drivers pay for each column of each row, so for a wide
 * one this is several times quicker.
 */
export function wholeRow<Table extends PgTable>(table: Table): SQL<Table["$inferSelect"]> {
  const columns = Object.entries(getTableColumns<PgTable>(table)).map(([key, column]) => ({
    key,
    name: toSnakeCase(column.name),
    column,
  }));
  const unfit = columns.find(({ column }) => !survivesJson(column));
  if (unfit)
    throw new Error(
      `${getTableName(table)}.${unfit.name} cannot be read as JSON: select its table by columns`,
    );

  // V8 keeps a copy of a whole object fast, but makes a hash table of one that gains its keys one by one.
  const blank: Record<string, unknown> = Object.fromEntries(columns.map(({ key }) => [key, null]));

  return sql`to_json(${table}.*)`.mapWith((stored: Record<string, unknown>) => {
    const row = { ...blank };
    for (const { key, name, column } of columns) {
      if (stored[name] !== null) row[key] = column.mapFromDriverValue(stored[name]);
    }
    return row;
  });
}

/** The same for a few columns whose values are JSON's own: text, booleans, small numbers, lists and `jsonb`. */
export function someColumns<Columns extends Record<string, PgColumn>>(
  columns: Columns,
): SQL<{ [Key in keyof Columns]: GetColumnData<Columns[Key]> }> {
  const pairs = Object.entries(columns).map(([key, column]) => sql`${literals(key)}, ${column}`);
  return sql`json_build_object(${sql.join(pairs, sql`, `)})`;
}

/** Bytes would come back as their hexadecimal text, and exact numbers as floating-point ones. */
function survivesJson(column: PgColumn): boolean {
  return column.dataType !== "bigint" && !/^(bytea|numeric)/.test(column.getSQLType());
}
