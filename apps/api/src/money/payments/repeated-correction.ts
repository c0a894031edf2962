import type { Posting } from "@hamper/domain/payments/payment";
import type { Caller } from "../../identity/access/caller.ts";
import type { Database } from "../../platform/database/database.ts";
import { type EntryRow, keyUsed } from "./add-entry.ts";
import { entriesOf } from "./entries-of.ts";

/** A correction's own key names what it posts, so its reversals need another. */
export function reversalKey(key: string): string {
  return `${key} reversal`;
}

type Repeat = {
  key: string;
  mistake: EntryRow;
  posting: Posting | undefined;
  ledger: EntryRow[];
  landedOn: { id: string };
};

/** A key that has made a correction may come again only with the same one. */
export async function checkRepeat(
  tx: Database,
  { actor }: Caller,
  { key, mistake, posting, ledger, landedOn }: Repeat,
): Promise<void> {
  const isSameEntry = ledger.some(
    (entry) => entry.key === reversalKey(key) && entry.correctsId === mistake.id,
  );
  const posted = (await entriesOf(tx, landedOn)).find((entry) => entry.key === key);
  const method = posting && "method" in posting ? posting.method : null;
  const isSameTruth = posted?.amountFils === posting?.amountFils && (posted?.method ?? null) === method;
  if (!isSameEntry || !isSameTruth) throw keyUsed(actor.kind);
}
