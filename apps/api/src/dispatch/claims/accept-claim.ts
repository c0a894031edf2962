import { needsManager } from "@hamper/domain/orders/check-take-back";
import { withDerivedFlags } from "@hamper/domain/orders/derived-flags";
import { earlierState } from "@hamper/domain/orders/earlier-state";
import { withoutFlag } from "@hamper/domain/orders/flags";
import { isCurrent } from "@hamper/domain/orders/leg";
import { standingEvents } from "@hamper/domain/orders/moves";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { Refusal } from "@hamper/domain/refusal";
import { acceptVisit } from "@hamper/domain/stops/accept-visit";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { recordChange } from "../../orders/life-cycle/record-change.ts";
import { saveOrder } from "../../orders/life-cycle/save-order.ts";
import { eventsOf } from "../../orders/records/order-events.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orderMoves } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { invoiceDoorPayment } from "../stops/door-payments.ts";
import { claimsOn } from "../stops/find-claims.ts";
import { type ClaimRow, claims } from "../stops/tables.ts";
import { claimDetails } from "./claim-details.ts";
import { believed } from "./claim-money.ts";
import { checkOpen, lockClaim } from "./lock-claim.ts";
import { type Evidence, readVisit } from "./read-visit.ts";
import { settleMoney } from "./settle-money.ts";

/** Puts the order as if the claim's taps had arrived in time. That is one move, whose event is returned. */
export function acceptClaim(installation: Installation, caller: Caller, id: string): Promise<number | null> {
  return installation.db.transaction(async (tx) => {
    const { claim, order } = await lockClaim(tx, caller.partner.id, id);
    if (claim.status === "accepted") return claim.eventId;
    checkOpen(claim);
    if (!order) throw new Refusal("conflict", m.stops_conflict_no_order());
    const evidence = await readVisit(tx, order, claim);

    const money = { ...(await believed(tx, order, claim)), note: m.payment_tap_undone() };
    const paid = await settleMoney(installation, tx, caller, order, claim, money);
    const eventId = await move(installation, tx, caller, paid.order, claim, evidence);
    await invoiceDoorPayment(installation, tx, { caller, order: paid.order, at: claim.at }, order);
    const decision = { decidedAt: installation.now(), deciderId: personOf(caller).id, eventId };
    await tx
      .update(claims)
      .set({ status: "accepted", taps: paid.taps, ...decision })
      .where(eq(claims.id, id));
    return eventId;
  });
}

async function move(
  installation: Installation,
  tx: Database,
  caller: Caller,
  before: StoredOrder,
  claim: ClaimRow,
  { attempt, since, visit, promised }: Evidence,
): Promise<number> {
  const { order: visited, endedAttempts } = acceptVisit(before, attempt, visit, promised);
  if (needsManager(before.stage, personOf(caller).role) && !isHandedOver(visited.stage))
    throw new Refusal("forbidden", m.take_back_needs_manager());
  const othersWait = (await claimsOn(tx, before)).some(
    ({ id, status }) => status === "open" && id !== claim.id,
  );
  const order = othersWait ? visited : withDerivedFlags(withoutFlag(visited, "driver_conflict"));

  const after = await saveOrder(installation, tx, before, { order, endedAttempts });

  const otherAttempts = since.filter((leg) => !isCurrent(leg));
  const isRevived = before.stage === "cancelled" && after.stage !== "cancelled";
  const overruled = isRevived
    ? standingEvents(await eventsOf(tx, before)).findLast(({ fromStage }) => fromStage !== "cancelled")
    : undefined;
  const happening = { event: "accept_claim", at: installation.now(), details: claimDetails(claim) } as const;
  const eventId = await recordChange(installation, tx, {
    caller,
    ...happening,
    before,
    after,
    overruled,
    otherAttempts,
  });
  // Taking it back makes the claim wait again, whatever has become of the others by then.
  const earlier = earlierState(before, withoutFlag(after, "driver_conflict"));
  await tx.insert(orderMoves).values({ eventId, earlier: { ...earlier, attempts: otherAttempts } });
  return eventId;
}
