import { getTableColumns, getTableName } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Database } from "./database.ts";
import { placeholderFor } from "./placeholders.ts";
import { prepared, type Statement } from "./prepared.ts";
import { wholeRow } from "./whole-row.ts";

type Insert = Statement<{ saved: Record<string, unknown> }[]>;

const statements = new Map<string, Insert>();

/** `insert … returning *` for a handful of rows, prepared once for each set of columns. */
export function insertRows<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: Table["$inferInsert"][],
  { skipConflicts = false } = {},
): Promise<Table["$inferSelect"][]> {
  if (rows.length === 0) return Promise.resolve([]);
  const columns = Object.entries(getTableColumns<PgTable>(table));
  const values: Record<string, unknown> = {};
  const given = rows.map((row: Record<string, unknown>, index) => {
    const filled = columns.filter(([key]) => row[key] !== undefined);
    for (const [key] of filled) values[key + index] = row[key];
    return filled;
  });

  const shape = `${getTableName(table)} ${skipConflicts} ${Object.keys(values)}`;
  const statement = statements.get(shape) ?? prepareInsert(table, given, skipConflicts);
  statements.set(shape, statement);
  return statement(db, values).then((inserted) => inserted.map(({ saved }) => saved));
}

function prepareInsert(table: PgTable, given: [string, PgColumn][][], skipConflicts: boolean): Insert {
  const rows = given.map((columns, index) =>
    Object.fromEntries(columns.map(([key, column]) => [key, placeholderFor(column, key + index)])),
  );
  const saved = wholeRow(table);
  return prepared((db) => {
    const insert = db.insert(table).values(rows);
    return (skipConflicts ? insert.onConflictDoNothing() : insert).returning({ saved });
  });
}
