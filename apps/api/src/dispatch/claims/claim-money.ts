import { type ClaimedTap, paymentOf, standingTaps, undoneIds } from "@hamper/domain/stops/claimed-taps";
import type { Caller } from "../../identity/access/caller.ts";
import { entriesOf } from "../../money/payments/entries-of.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { entryOfTap, recordDoorPayment, reverseDoorPayment } from "../stops/door-payments.ts";
import type { ClaimRow } from "../stops/tables.ts";

type Settled = { order: StoredOrder; taps: ClaimedTap[] };

/** Money follows the taps that stand: `recorded` are the claim's that do, and `reversed` any that do not. */
export type MoneyVerdict = { recorded: ClaimedTap[]; reversed: string[]; note: string };

/** The claim's taps whose money is in question. */
export function payingTaps({ taps }: ClaimRow): ClaimedTap[] {
  const standing = standingTaps(taps);
  return taps.filter((tap) => paymentOf(tap.deed) && (tap.recorded || standing.includes(tap)));
}

/** If a claim is believed, its last handover alone brought money, and what it undid brought none. */
export function believed({ taps }: ClaimRow): Omit<MoneyVerdict, "note"> {
  const last = standingTaps(taps).findLast(({ deed }) => paymentOf(deed));
  const others = taps.filter((tap) => tap.recorded && tap !== last).map(({ id }) => id);
  return { recorded: last ? [last] : [], reversed: [...undoneIds(taps), ...others] };
}

/** Brings the ledger into line, always against the technician and the day of the tap. */
export async function settleMoney(
  installation: Installation,
  tx: Database,
  caller: Caller,
  before: StoredOrder,
  claim: ClaimRow,
  { recorded, reversed, note }: MoneyVerdict,
): Promise<Settled> {
  const technician: Caller = {
    ...caller,
    actor: { kind: "person", id: claim.technicianId, role: "technician" },
  };
  let order = before;
  for (const tap of recorded.filter((one) => !one.recorded)) {
    const ledger = await entriesOf(tx, order);
    const key = entryOfTap(ledger, tap.id) ? `${tap.id} ${ledger.length}` : tap.id;
    order = await recordDoorPayment(
      installation,
      tx,
      { caller: technician, order, tap, at: new Date(tap.at) },
      key,
    );
  }
  for (const tapId of reversed)
    order = await reverseDoorPayment(installation, tx, caller, order, { tapId, note });
  const isRecorded = (tap: ClaimedTap): boolean =>
    recorded.includes(tap) || (tap.recorded && !reversed.includes(tap.id));
  return { order, taps: claim.taps.map((tap) => ({ ...tap, recorded: isRecorded(tap) })) };
}
