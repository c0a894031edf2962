import { type Database, onlyRow } from "../database/database.ts";
import { customers } from "./tables.ts";

/** The id of the customer with this phone, added if new. Their row stays locked until the transaction ends. */
export async function customerWithPhone(
  tx: Database,
  partnerId: string,
  phone: string,
  now: Date,
): Promise<string> {
  const { id } = await tx
    .insert(customers)
    .values({ partnerId, phone, createdAt: now })
    .onConflictDoUpdate({ target: [customers.partnerId, customers.phone], set: { phone } })
    .returning({ id: customers.id })
    .then(onlyRow);
  return id;
}
