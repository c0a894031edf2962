import { Refusal } from "@hamper/domain/refusal";
import { conflict } from "@hamper/domain/stops/claim-cause";
import type { HandedInTap } from "@hamper/domain/stops/handed-in-tap";
import { clockCorrectionMs, timeOfTap } from "@hamper/domain/stops/tap-time";
import { m } from "@hamper/messages";
import { and, eq, isNull, type SQL } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countAgainstLimit } from "../../platform/rate-limits/count-against-limit.ts";
import { openClaimOf } from "./find-claims.ts";
import { keepClaim } from "./keep-claim.ts";
import { moneyAlreadyTaken } from "./money-already-taken.ts";
import { passToOffice } from "./pass-to-office.ts";
import { checkOwnTap, earlierTap, type ReceivedTap, saveTap, type TapOutcome } from "./received-tap.ts";
import { claims, type TapRow, taps } from "./tables.ts";

/** Several times a long day's taps. A phone that is refused keeps the rest, and tries again. */
const handIns = { name: "taps handed in", uses: 500, minutes: 60 };

/** Keeps a refused tap, or a deactivated technician's, as a claim. Nothing moves and no money is recorded until the office says. */
export async function handInTap(
  installation: Installation,
  caller: Caller,
  tap: HandedInTap,
): Promise<TapRow> {
  const { db, now } = installation;
  checkOwnTap(caller, tap);
  await countAgainstLimit(installation, handIns, tap.technicianId);
  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, caller.partner.id, tap.orderId).catch(unlessUnknown);
    if (!order) await lockUntilCommit(tx, `claims ${caller.partner.id}`);
    const earlier = await earlierTap(tx, tap);
    if (earlier) return earlier;
    if (caller.leftAt && tap.tappedAt + clockCorrectionMs(tap.sentAt, now()) > caller.leftAt.getTime())
      throw new Refusal("unauthenticated", m.claims_after_leaving());

    const received = { caller, tap, at: timeOfTap(tap, order?.createdAt ?? new Date(0), now()) };
    const outcome = order
      ? await claimOn(installation, tx, { ...received, order })
      : await claimOnNothing(installation, tx, { ...received, order }, tap);
    return saveTap(tx, { ...received, order }, outcome, now());
  });
}

async function claimOn(installation: Installation, tx: Database, received: ReceivedTap): Promise<TapOutcome> {
  const { deed } = received.tap;
  const isOwn = (id: string): SQL | undefined =>
    and(eq(taps.id, id), eq(taps.technicianId, personOf(received.caller).id));
  if (deed.kind === "undo" && (await tx.$count(taps, isOwn(deed.tapId))) === 0)
    return { result: "redundant" };
  if ((await moneyAlreadyTaken(tx, received)) === "same") return { result: "redundant" };
  const clash = conflict(received.caller.leftAt ? "deactivated" : "refused");
  return passToOffice(installation, tx, received, await openClaimOf(tx, received), clash);
}

async function claimOnNothing(
  installation: Installation,
  tx: Database,
  received: ReceivedTap<null>,
  { technicianId, reference = "", leg }: HandedInTap,
): Promise<TapOutcome> {
  const sameStop = and(isNull(claims.orderId), eq(claims.reference, reference), eq(claims.leg, leg));
  const [open] = await tx
    .select()
    .from(claims)
    .where(and(eq(claims.technicianId, technicianId), eq(claims.status, "open"), sameStop));
  const { result, cause, reason } = conflict("no_order");
  await keepClaim(installation, tx, received, open, { cause, reference, recorded: false });
  return { result, reason };
}

function unlessUnknown(error: unknown): StoredOrder | null {
  if (error instanceof Refusal && error.code === "not_found") return null;
  throw error;
}
