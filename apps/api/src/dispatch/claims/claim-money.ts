import { InPersonPayment } from "@hamper/domain/payments/payment";
import { type ClaimedTap, paymentOf, standingTaps, undoneIds } from "@hamper/domain/stops/claimed-taps";
import * as v from "valibot";
import { entriesOf } from "../../money/payments/entries-of.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import { struckBy } from "../stops/door-payments.ts";
import { ownTaps } from "../stops/own-taps.ts";
import type { ClaimRow } from "../stops/tables.ts";

type Taken = { tapId: string; payment: InPersonPayment; at: Date };

/** Money follows the taps that stand: what the ledger lacks of those that do, and the taps that do not. */
export type MoneyVerdict = { missing: Taken[]; fallen: string[] };

/** The claim's taps whose money is in question. */
export function payingTaps({ taps }: ClaimRow): ClaimedTap[] {
  const standing = standingTaps(taps);
  return taps.filter((tap) => paymentOf(tap.deed) && (tap.recorded || standing.includes(tap)));
}

/** If a claim is believed, its last handover alone brought money: not what it undid, nor an earlier figure. */
export async function believed(db: Database, order: StoredOrder, claim: ClaimRow): Promise<MoneyVerdict> {
  const { taps } = claim;
  const last = standingTaps(taps).findLast(({ deed }) => paymentOf(deed));
  const own = last ? await ownTaps(db, order, claim, new Date(last.at)) : [];
  const others = [...own, ...taps.filter((tap) => tap.recorded)].filter(({ id }) => id !== last?.id);
  const payment = last && !last.recorded && paymentOf(last.deed);
  return {
    missing: payment ? [{ tapId: last.id, payment, at: new Date(last.at) }] : [],
    fallen: [...new Set([...undoneIds(taps), ...others.map(({ id }) => id)])],
  };
}

/** If it is not, it brought none, and any earlier money that came off while it was believed comes back. */
export async function disbelieved(db: Database, order: StoredOrder, claim: ClaimRow): Promise<MoneyVerdict> {
  const ledger = await entriesOf(db, order);
  const { fallen } = await believed(db, order, claim);
  const earlier = fallen.filter((tapId) => !claim.taps.some(({ id }) => id === tapId));
  return {
    missing: earlier.flatMap((tapId) => {
      const struck = struckBy(claim.id, ledger, tapId);
      return struck ? { tapId, payment: v.parse(InPersonPayment, struck), at: struck.at } : [];
    }),
    fallen: payingTaps(claim).map(({ id }) => id),
  };
}
