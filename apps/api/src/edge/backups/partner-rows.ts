import { type SQL, sql } from "drizzle-orm";
import { credentialTables, type StoredTable } from "./stored-tables.ts";

/** What lets someone in stays on the server. */
const neverDownloaded = [
  "sign_ins",
  "access_links",
  "codes",
  "verification_tokens",
  "request_keys",
  "failed_jobs",
  "import_progress",
];

/** Laid over a row. As partner 1, a laundry is the default wherever its download is restored. */
const overwritten: Record<string, object> = { partners: { number: 1 }, people: { password_hash: null } };

/** Selects, as JSON, the rows of a table that an owner's download holds. */
export function partnerRows(tables: StoredTable[], table: StoredTable, partnerId: string): SQL | undefined {
  if (neverDownloaded.includes(table.name) || credentialTables(tables).has(table.name)) return undefined;
  const owned = ownedBy(tables, table, partnerId);
  const cover = JSON.stringify(overwritten[table.name] ?? {});
  return (
    owned &&
    sql`select (to_jsonb(stored) || ${cover}::text::jsonb)::text as json
      from ${sql.identifier(table.name)} stored where ${owned}`
  );
}

/** A row is a partner's if it says so, or if the row that it hangs from is. The rest are the installation's. */
function ownedBy(tables: StoredTable[], table: StoredTable, partnerId: string): SQL | undefined {
  if (table.name === "partners") return sql`id = ${partnerId}`;
  if (table.columns.partner_id) return sql`partner_id = ${partnerId}`;

  const link = Object.values(table.foreignKeys).find(
    ({ columnsFrom }) => table.columns[columnsFrom[0]]?.notNull,
  );
  const parent = tables.find(({ name }) => name === link?.tableTo);
  const parentOwned = parent && ownedBy(tables, parent, partnerId);
  if (!link || !parentOwned) return undefined;
  const [from, to] = [sql.identifier(link.columnsFrom[0]), sql.identifier(link.columnsTo[0])];
  return sql`${from} in (select ${to} from ${sql.identifier(link.tableTo)} where ${parentOwned})`;
}
