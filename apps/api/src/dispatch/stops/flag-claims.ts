import { withDerivedFlags } from "@hamper/domain/orders/derived-flags";
import { withFlag, withoutFlag } from "@hamper/domain/orders/flags";
import { standingTaps } from "@hamper/domain/stops/claimed-taps";
import { type Change, recordChange } from "../../orders/life-cycle/record-change.ts";
import { saveOrder } from "../../orders/life-cycle/save-order.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { claimsOn } from "./find-claims.ts";

/** Writes in the history what happened to a claim. The order is flagged for as long as any is open. */
export async function flagClaims(
  installation: Installation,
  tx: Database,
  before: StoredOrder,
  change: Omit<Change, "before" | "after">,
): Promise<StoredOrder> {
  const claims = await claimsOn(tx, before);
  const isOpen = claims.some(({ status }) => status === "open");
  let order = isOpen ? withFlag(before, "driver_conflict") : withoutFlag(before, "driver_conflict");
  // Bags collected for a cancelled order have to go back, whatever the office makes of the claim.
  if (before.pickup.outcome === "cancelled") {
    const steps = claims.flatMap(({ leg, taps, status }) =>
      leg === "pickup" && status === "open" ? standingTaps(taps) : [],
    );
    if (steps.some(({ deed }) => deed.kind === "complete")) order = withFlag(order, "items_to_return");
    else if (claims.every(({ status }) => status === "withdrawn"))
      order = withoutFlag(order, "items_to_return");
  }
  const flagged = withDerivedFlags(order);
  const after =
    flagged.flags.join() === before.flags.join()
      ? before
      : await saveOrder(installation, tx, before, { order: flagged, endedAttempts: [] });
  await recordChange(installation, tx, { ...change, before, after });
  return after;
}
