import { eq, getTableName, max, sql } from "drizzle-orm";
import { complaints } from "../../care/complaints/tables.ts";
import { supportTickets } from "../../care/support/tables.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { orders } from "../../orders/records/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";

/** Rows whose number people quote. A laundry's first is the one after `after`. */
export const referenced = {
  orders: { table: orders, after: 1000 },
  complaints: { table: complaints, after: 100 },
  supportTickets: { table: supportTickets, after: 100 },
};
type Referenced = (typeof referenced)[keyof typeof referenced];

export async function startReferences(_: Installation, tx: Database, partner: Partner): Promise<void> {
  for (const kind of Object.values(referenced)) await continueReferences(tx, kind, partner.id, kind.after);
}

/**
 * Each laundry has a sequence for each table, so that no booking waits for another. The `give_number` trigger finds
 * it by name. It belongs to the table of partners, and so goes when a restore drops that.
 */
export async function continueReferences(
  tx: Database,
  { table }: Referenced,
  partnerId: string,
  after: number,
): Promise<void> {
  const name = `${getTableName(table)}_${partnerId.replaceAll("-", "")}`;
  await tx.execute(sql`create sequence if not exists ${sql.identifier(name)} owned by partners.id`);
  await tx.execute(sql`select setval(${name}::text::regclass, ${after}::bigint)`);
}

/** One laundry's, or else the whole installation's. */
export async function highestReference(
  tx: Database,
  { table, after }: Referenced,
  partnerId?: string,
): Promise<number> {
  const { highest } = await tx
    .select({ highest: max(table.number) })
    .from(table)
    .where(partnerId ? eq(table.partnerId, partnerId) : undefined)
    .then(onlyRow);
  return Math.max(after, highest ?? 0);
}
