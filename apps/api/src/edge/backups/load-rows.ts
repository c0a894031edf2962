import { sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";
import type { Row } from "./backup-format.ts";
import type { StoredTable } from "./stored-tables.ts";

export type TableRow = { table: StoredTable; row: Row };

const batchSize = 200;

/** Fills empty tables with rows that come in any order. Foreign keys are checked once, at the end. */
export async function loadRows(
  tx: Database,
  tables: StoredTable[],
  rows: AsyncIterable<TableRow>,
): Promise<void> {
  const foreignKeys = await rowsOf<{ drop: string; add: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as "drop",
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as "add"
      from pg_constraint where contype = 'f' and conrelid::regclass::text in ${tables.map(({ name }) => name)}`,
  );
  for (const { drop } of foreignKeys) await tx.execute(sql.raw(drop));
  // What a trigger would work out is in the backup already.
  for (const { name } of tables)
    await tx.execute(sql`alter table ${sql.identifier(name)} disable trigger user`);

  let batch: TableRow[] = [];
  for await (const next of rows) {
    if (batch.length === batchSize || batch[0]?.table !== next.table) {
      await insert(tx, batch);
      batch = [];
    }
    batch.push(next);
  }
  await insert(tx, batch);

  for (const table of tables) {
    await tx.execute(sql`alter table ${sql.identifier(table.name)} enable trigger user`);
    await continueNumbering(tx, table);
  }
  for (const { add } of foreignKeys) await tx.execute(sql.raw(add));
}

async function insert(tx: Database, batch: TableRow[]): Promise<void> {
  const table = batch[0]?.table;
  if (!table) return;
  const name = sql.identifier(table.name);
  const stored = Object.values(table.columns).filter(({ generated }) => !generated);
  const columns = sql.join(
    stored.map((column) => sql.identifier(column.name)),
    sql`, `,
  );
  const json = JSON.stringify(batch.map(({ row }) => row));
  await tx.execute(sql`insert into ${name} (${columns}) overriding system value
    select ${columns} from jsonb_populate_recordset(null::${name}, ${json}::text::jsonb)`);
}

async function continueNumbering(tx: Database, table: StoredTable): Promise<void> {
  for (const { name } of Object.values(table.columns).filter(({ identity }) => identity)) {
    await tx.execute(sql`select setval(pg_get_serial_sequence(${table.name}, ${name}), max(${sql.identifier(name)}))
      from ${sql.identifier(table.name)}`);
  }
}
