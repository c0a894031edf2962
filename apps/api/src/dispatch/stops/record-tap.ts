import { conflict } from "@hamper/domain/stops/claim-cause";
import { endsStop, paymentOf, standingTaps } from "@hamper/domain/stops/claimed-taps";
import { judgeTap, type Verdict } from "@hamper/domain/stops/judge-tap";
import type { SentTap } from "@hamper/domain/stops/tap";
import { timeOfTap } from "@hamper/domain/stops/tap-time";
import { wasMarkedTooLate } from "@hamper/domain/stops/visit";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoiceDoorPayment, recordDoorPayment } from "./door-payments.ts";
import { earliestTime } from "./earliest-time.ts";
import { openClaimOf } from "./find-claims.ts";
import { flagClaims } from "./flag-claims.ts";
import { moneyAlreadyTaken } from "./money-already-taken.ts";
import { ownTaps } from "./own-taps.ts";
import { noteRepeat, passToOffice } from "./pass-to-office.ts";
import { checkOwnTap, earlierTap, type ReceivedTap, saveTap, type TapOutcome } from "./received-tap.ts";
import { claims, type TapRow } from "./tables.ts";
import { undoTap } from "./undo-tap.ts";

/** Counts a tap once, at the time when it was made. One that no longer fits becomes a claim. */
export function recordTap(installation: Installation, caller: Caller, tap: SentTap): Promise<TapRow> {
  const { db, now } = installation;
  checkOwnTap(caller, tap);
  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, caller.partner.id, tap.orderId);
    const earlier = await earlierTap(tx, tap);
    if (earlier) return earlier;

    const at = timeOfTap(tap, await earliestTime(tx, tap.technicianId, tap), now());
    const received = { caller, order, tap, at };
    return saveTap(tx, received, await carryOut(installation, tx, received), now());
  });
}

async function carryOut(installation: Installation, tx: Database, unpaid: ReceivedTap): Promise<TapOutcome> {
  const { caller, order, tap, at } = unpaid;
  if (tap.deed.kind === "undo") return undoTap(installation, tx, unpaid, tap.deed.tapId);

  const verdict = judgeTap(order, tap, tap.deed, {
    now: at,
    actor: personOf(caller),
    settings: caller.partner.settings,
  });
  // A handover can apply a second time, if the office took the first back while this one was on its way.
  const mayRepeat = verdict.result !== "applied" || order.paidFils > 0;
  const taken = mayRepeat && (await moneyAlreadyTaken(tx, unpaid));
  if (taken === "same") return { result: "redundant" };
  if (taken)
    return passToOffice(installation, tx, unpaid, await openClaimOf(tx, unpaid), conflict("paid_twice"));

  const paid = {
    ...unpaid,
    order: await recordDoorPayment(installation, tx, unpaid, paymentOf(tap.deed), tap.id),
  };
  const outcome = await follow(installation, tx, paid, verdict);
  await invoiceDoorPayment(installation, tx, paid, order);
  return outcome;
}

async function follow(
  installation: Installation,
  tx: Database,
  received: ReceivedTap,
  verdict: Verdict,
): Promise<TapOutcome> {
  const { caller, tap, at } = received;
  if (verdict.result === "applied") {
    const order = await withoutOutdatedClaim(installation, tx, received);
    const { version, moveId } = await applyAction(installation, tx, caller, order, verdict.action, { at });
    return { result: "applied", eventId: moveId, version };
  }

  const open = await openClaimOf(tx, received);
  const cause = open?.cause ?? ((await isMarkedTooLate(tx, received)) ? "marked_later" : undefined);
  const clash = verdict.result === "conflict" ? verdict : cause && conflict(cause);
  if (clash)
    return passToOffice(installation, tx, received, open, {
      ...clash,
      recorded: Boolean(paymentOf(tap.deed)),
    });
  await noteRepeat(installation, tx, received);
  return { result: "redundant" };
}

async function isMarkedTooLate(tx: Database, { caller, order, tap, at }: ReceivedTap): Promise<boolean> {
  if (tap.deed.kind !== "complete") return false;
  const own = await ownTaps(tx, order, { ...tap, technicianId: personOf(caller).id });
  const arrivedAt = own.find(({ kind }) => kind === "arrive")?.at ?? null;
  return wasMarkedTooLate(order, tap.leg, { arrivedAt, finishedAt: at });
}

/** Once the stop is the technician's again and they carry on, a claim to have set out leaves nothing to decide. */
async function withoutOutdatedClaim(
  installation: Installation,
  tx: Database,
  received: ReceivedTap,
): Promise<StoredOrder> {
  const { caller, order, at } = received;
  const open = order.flags.includes("driver_conflict") && (await openClaimOf(tx, received));
  if (!open || standingTaps(open.taps).some(({ deed }) => endsStop(deed) || deed.kind === "undo"))
    return order;
  await tx
    .update(claims)
    .set({ status: "withdrawn", decidedAt: installation.now() })
    .where(eq(claims.id, open.id));
  return flagClaims(installation, tx, order, { caller, event: "note", at, note: m.stops_note_withdrawn() });
}
