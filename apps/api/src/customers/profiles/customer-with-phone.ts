import { sql } from "drizzle-orm";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { customers } from "./tables.ts";

const findOrAdd = prepared((db) =>
  db
    .insert(customers)
    .values({
      partnerId: sql.placeholder("partnerId"),
      phone: sql.placeholder("phone"),
      createdAt: sql.placeholder("now"),
    })
    .onConflictDoUpdate({
      target: [customers.partnerId, customers.phone],
      set: { phone: sql`excluded.phone` },
    })
    .returning({ id: customers.id }),
);

/** The id of the customer with this phone, added if new. Their row stays locked until the transaction ends. */
export async function customerWithPhone(
  tx: Database,
  partnerId: string,
  phone: string,
  now: Date,
): Promise<string> {
  const { id } = await findOrAdd(tx, { partnerId, phone, now }).then(onlyRow);
  return id;
}
