import { sql } from "drizzle-orm";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { type Database, onlyRow } from "../database/database.ts";
import { rowsOf } from "../database/rows-of.ts";
import { paths } from "../disk/paths.ts";

/** Oldest first. */
export function allMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: paths.migrations });
}

/** How many migrations a database has had. One that has had more than we know is refused: we would lose its new parts. */
export async function appliedMigrations(db: Database): Promise<number> {
  const [journal] = await rowsOf(
    db,
    sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`,
  );
  if (!journal) return 0;
  const { applied } = await rowsOf<{ applied: number }>(
    db,
    sql`select count(*)::int as applied from drizzle.__drizzle_migrations`,
  ).then(onlyRow);
  if (applied > allMigrations().length) {
    throw new Error(
      "This database was upgraded by a newer Hamper. Run that release, or restore a backup from before the upgrade into an empty database. Nothing was changed.",
    );
  }
  return applied;
}
