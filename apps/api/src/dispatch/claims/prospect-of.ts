import { totalsOf } from "@hamper/domain/pricing/totals";
import { Refusal } from "@hamper/domain/refusal";
import { acceptVisit } from "@hamper/domain/stops/accept-visit";
import type { Claim } from "@hamper/domain/stops/claim";
import { sumOf } from "@hamper/domain/sum-of";
import { m } from "@hamper/messages";
import type { EntryRow } from "../../money/payments/add-entry.ts";
import { recordedTwice } from "../../money/payments/recorded-twice.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Database } from "../../platform/database/database.ts";
import { moneyOfTap } from "../stops/door-payments.ts";
import type { ClaimRow } from "../stops/tables.ts";
import { believed } from "./claim-money.ts";
import { readVisit } from "./read-visit.ts";

/** Tries the acceptance, and saves nothing. */
export async function prospectOf(
  db: Database,
  claim: ClaimRow,
  ledger: EntryRow[],
): Promise<Pick<Claim, "effect" | "obstacle">> {
  if (claim.status !== "open") return { effect: null, obstacle: null };
  if (!claim.orderId) return { effect: null, obstacle: m.stops_conflict_no_order() };
  const before = await findOrder(db, claim.partnerId, claim.orderId);
  try {
    const { attempt, visit, promised } = await readVisit(db, before, claim);
    const { order } = acceptVisit(before, attempt, visit, promised);
    const { totalFils } = totalsOf(order.lines);
    const changesHands = before[claim.leg].technicianId !== order[claim.leg].technicianId;
    const isAnothers = changesHands && before[claim.leg].technicianId !== claim.technicianId;
    const { missing, fallen } = await believed(db, before, claim);
    const struckFils = sumOf(fallen, (tapId) => moneyOfTap(ledger, tapId)?.amountFils ?? 0);
    const claimedFils = sumOf(missing, ({ payment }) => payment.amountFils) - struckFils;
    const effect = {
      stage: order.stage === before.stage ? null : order.stage,
      revives: before.stage === "cancelled" && order.stage !== "cancelled",
      totalFils: totalFils === before.totalFils ? null : totalFils,
      takenFrom: isAnothers ? before.technicianNames[claim.leg] : null,
      struckFils,
      recordedTwice: await recordedTwice(db, { ...before, lines: order.lines }, claimedFils),
    };
    return { effect, obstacle: null };
  } catch (error) {
    if (error instanceof Refusal) return { effect: null, obstacle: error.message };
    throw error;
  }
}
