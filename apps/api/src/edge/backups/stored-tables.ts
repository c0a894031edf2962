import { readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../platform/disk/paths.ts";

export type StoredTable = {
  name: string;
  columns: Record<string, { name: string; notNull: boolean; identity?: object; generated?: object }>;
  foreignKeys: Record<string, { tableTo: string; columnsFrom: [string]; columnsTo: [string] }>;
};

/** Our tables as they stand after so many migrations. Whatever else the database holds is not ours to touch. */
export function storedTables(migrations: number): StoredTable[] {
  const snapshot = join(paths.migrations, "meta", `${String(migrations - 1).padStart(4, "0")}_snapshot.json`);
  return Object.values(JSON.parse(readFileSync(snapshot, "utf8")).tables);
}

/** A van's position is kept for a day, a key's request for a week, and a backup or a download for far longer. */
export function isBackedUp({ name }: StoredTable): boolean {
  return name !== "van_positions" && name !== "key_requests";
}

export function sealedColumns({ columns }: StoredTable): string[] {
  return Object.keys(columns).filter((name) => name.startsWith("sealed"));
}

/** The tables that hold sealed credentials, and those whose rows mean nothing without them. */
export function credentialTables(tables: StoredTable[]): Set<string> {
  const names = new Set(tables.filter((table) => sealedColumns(table).length > 0).map(({ name }) => name));
  for (const needed of names) {
    for (const { name, foreignKeys } of tables) {
      if (Object.values(foreignKeys).some(({ tableTo }) => tableTo === needed)) names.add(name);
    }
  }
  return names;
}
