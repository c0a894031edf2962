import { hasReached } from "@hamper/domain/orders/stages";
import { Refusal } from "@hamper/domain/refusal";
import { timeOfTap } from "@hamper/domain/stops/tap-time";
import { type BagCheck, bagsToLoad, mayLoad } from "@hamper/domain/vans/loading";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { type Change, recordChange } from "../../orders/life-cycle/record-change.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { legs } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { loadedBags } from "./tables.ts";

/** Joins a leg to its bags in the van. Those of an earlier attempt, or of another technician, do not count. */
export const joinLoadedBags = and(
  eq(loadedBags.orderId, legs.orderId),
  eq(legs.kind, "delivery"),
  eq(loadedBags.attempt, legs.attempt),
  eq(loadedBags.technicianId, legs.technicianId),
);

/** Whether any of an order's bags are in the van of whoever is to deliver it. */
export async function isLoaded(db: Database, orderId: string): Promise<boolean> {
  const loads = await db
    .select({ bags: loadedBags.bags })
    .from(legs)
    .innerJoin(loadedBags, joinLoadedBags)
    .where(and(eq(legs.orderId, orderId), eq(legs.current, true)));
  return loads.length > 0;
}

/** The order itself, and so its version, stays as it is: a tap can still be undone, and no form goes stale. */
export function checkBags(
  installation: Installation,
  caller: Caller,
  orderId: string,
  { attempt, bags, checkedAt }: BagCheck,
): Promise<void> {
  const technicianId = personOf(caller).id;
  return installation.db.transaction(async (tx) => {
    const order = await lockOrder(tx, caller.partner.id, orderId);
    if (!mayLoad(order, attempt, technicianId)) throw new Refusal("conflict", m.van_not_yours_to_load());
    const ofOrder = eq(loadedBags.orderId, orderId);
    const [before] = await tx.select().from(loadedBags).where(ofOrder);
    const counts = before?.attempt === attempt && before.technicianId === technicianId;
    if (bags === (counts ? before.bags : 0)) return;

    const now = installation.now();
    const at = timeOfTap(
      { tappedAt: checkedAt, sentAt: now.getTime() },
      order.delivery.assignedAt ?? now,
      now,
    );
    await tx.delete(loadedBags).where(ofOrder);
    if (bags > 0) await tx.insert(loadedBags).values({ orderId, attempt, technicianId, bags, at });
    await recordChange(installation, tx, {
      caller,
      event: "load_bags",
      at,
      before: order,
      after: order,
      details: { bagCount: bags, bagsExpected: bagsToLoad({ bagsExpected: order.pickup.bagCount }) },
    });
  });
}

/** Laundry that goes back to be cleaned has left the van, though its delivery keeps its attempt. */
export async function unloadIfNotReady(
  _installation: Installation,
  tx: Database,
  { before, after }: Change,
): Promise<void> {
  if (!before || after.stage === "cancelled") return;
  if (hasReached(before.stage, "ready") && !hasReached(after.stage, "ready"))
    await tx.delete(loadedBags).where(eq(loadedBags.orderId, after.id));
}
