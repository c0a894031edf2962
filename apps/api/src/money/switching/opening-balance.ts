import { standingEntries } from "@hamper/domain/payments/correction";
import { sumOf } from "@hamper/domain/sum-of";
import type { Caller } from "../../identity/access/caller.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { correctEntry } from "../payments/correct-entry.ts";
import { entriesOf } from "../payments/entries-of.ts";
import { recordPayment } from "../payments/record-payment.ts";

/** Makes a locked order's opening balance this much: by a first entry, or by correcting those that it has. */
export async function setOpeningBalance(
  installation: Installation,
  tx: Database,
  caller: Caller,
  locked: StoredOrder,
  amountFils: number,
): Promise<StoredOrder> {
  const method = "opening_balance";
  const standing = standingEntries(await entriesOf(tx, locked)).filter((entry) => entry.method === method);
  const keyFor = ({ id, version }: StoredOrder): string => `${id} opening ${version}`;
  if (sumOf(standing, (entry) => entry.amountFils) === amountFils) return locked;
  if (standing.length === 0) {
    const posting = { kind: "payment", method, amountFils, alreadyTaken: true, key: keyFor(locked) } as const;
    return recordPayment(installation, tx, caller, locked, posting);
  }

  let order = locked;
  for (const [index, entry] of standing.entries()) {
    const truth = { entryId: entry.id, amountFils: index === 0 ? amountFils : 0, key: keyFor(order) };
    if (truth.amountFils !== entry.amountFils)
      order = await correctEntry(installation, tx, caller, order, truth);
  }
  return order;
}
