import type { ClaimedTap } from "@hamper/domain/stops/claimed-taps";
import type { Caller } from "../../identity/access/caller.ts";
import { entriesOf } from "../../money/payments/entries-of.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { entryOfTap, recordDoorPayment, reverseDoorPayment } from "../stops/door-payments.ts";
import type { ClaimRow } from "../stops/tables.ts";
import type { MoneyVerdict } from "./claim-money.ts";

type Settled = { order: StoredOrder; taps: ClaimedTap[] };

/** Brings the ledger into line, always against the technician and the day of the tap. */
export async function settleMoney(
  installation: Installation,
  tx: Database,
  caller: Caller,
  before: StoredOrder,
  claim: ClaimRow,
  { missing, fallen, note }: MoneyVerdict & { note: string },
): Promise<Settled> {
  const technician: Caller = {
    ...caller,
    actor: { kind: "person", id: claim.technicianId, role: "technician" },
  };
  let order = before;
  for (const { tapId, payment, at } of missing) {
    const ledger = await entriesOf(tx, order);
    const key = entryOfTap(ledger, tapId) ? `${tapId} ${ledger.length}` : tapId;
    order = await recordDoorPayment(installation, tx, { caller: technician, order, at }, payment, key);
  }
  for (const tapId of fallen)
    order = await reverseDoorPayment(installation, tx, caller, order, { tapId, note, claimId: claim.id });
  const isRecorded = ({ id, recorded }: ClaimedTap): boolean =>
    missing.some(({ tapId }) => tapId === id) || (recorded && !fallen.includes(id));
  return { order, taps: claim.taps.map((tap) => ({ ...tap, recorded: isRecorded(tap) })) };
}
