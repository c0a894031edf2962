import { sql } from "drizzle-orm";
import { sealedColumns, storedTables } from "../edge/backups/stored-tables.ts";
import { rowsOf } from "../platform/database/rows-of.ts";
import { secretFile } from "../platform/disk/data-directory.ts";
import type { Installation } from "../platform/installation/installation.ts";
import { allMigrations } from "../platform/migrations/migrations.ts";
import { seal, unsealOrNull } from "../platform/secrets/seal.ts";
import { secretCheck } from "../platform/secrets/tables.ts";

/** Refuses to serve under a secret that cannot open the database's credentials, unless the host has accepted that. */
export async function checkSecret(installation: Installation): Promise<void> {
  const { db, secret, config } = installation;
  const [known] = await db.select().from(secretCheck);
  if (known && unsealOrNull(secret, known.proof) !== null) return;

  const source = config.appSecret ? "APP_SECRET" : secretFile(config.dataDir);
  if ((await countUnreadable(installation)) > 0) {
    throw new Error(
      [
        `The secret in ${source} is not the one that encrypted this database's Stripe keys or webhook secrets.`,
        "Set APP_SECRET to the old value. If it was never set, it is the content of app-secret in the old DATA_DIR.",
        "If that secret is lost, run: hamper secret accept",
      ].join("\n"),
    );
  }
  if (known) {
    console.error(
      `The secret in ${source} is new to this database. Nothing was encrypted under the old one. Servers that share a database must share APP_SECRET.`,
    );
  }
  await acceptSecret(installation);
}

/** What the old secret sealed is left as it is, so it works again if that secret turns up. */
export async function acceptSecret({ db, secret }: Installation): Promise<void> {
  const set = { proof: seal(secret, "hamper") };
  await db.insert(secretCheck).values(set).onConflictDoUpdate({ target: secretCheck.only, set });
}

export async function countUnreadable({ db, secret }: Installation): Promise<number> {
  const columns = storedTables(allMigrations().length).flatMap((table) =>
    sealedColumns(table).map(
      (column) => sql`select ${sql.identifier(column)} as sealed from ${sql.identifier(table.name)}`,
    ),
  );
  const rows = await rowsOf<{ sealed: string | null }>(db, sql.join(columns, sql` union all `));
  return rows.filter(({ sealed }) => sealed !== null && unsealOrNull(secret, sealed) === null).length;
}
