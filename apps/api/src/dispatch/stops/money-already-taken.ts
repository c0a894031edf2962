import { isSamePayment, paymentOf } from "@hamper/domain/stops/claimed-taps";
import { personOf } from "../../identity/access/caller.ts";
import { entriesOf } from "../../money/payments/entries-of.ts";
import type { Database } from "../../platform/database/database.ts";
import { entryOfTap } from "./door-payments.ts";
import { claimsOn } from "./find-claims.ts";
import { ownTaps } from "./own-taps.ts";
import type { ReceivedTap } from "./received-tap.ts";

/** A stop is handed over once. If this technician's handover stood with money when they tapped: is this the same money? */
export async function moneyAlreadyTaken(
  tx: Database,
  { caller, order, tap, at }: ReceivedTap,
): Promise<"same" | "other" | undefined> {
  const payment = paymentOf(tap.deed);
  if (!payment) return undefined;
  const own = await ownTaps(tx, order, { ...tap, technicianId: personOf(caller).id }, at);
  const ledger = await entriesOf(tx, order);
  const claimed = (await claimsOn(tx, order)).flatMap(({ taps }) => taps);
  const earlier = own.flatMap(({ id }) => {
    const kept = claimed.find((other) => other.id === id);
    return (kept ? paymentOf(kept.deed) : entryOfTap(ledger, id)) ?? [];
  });
  if (earlier.length === 0) return undefined;
  return earlier.some((other) => isSamePayment(payment, other)) ? "same" : "other";
}
