import { confirmationCutoff } from "@hamper/domain/boards/confirmation-timer";
import { and, eq, gt, lte, notExists } from "drizzle-orm";
import { type Partner, toPartner } from "../../identity/partners/partner.ts";
import { partners } from "../../identity/partners/tables.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { deliveries, joinDelivery, lockOrder } from "../../orders/records/find-orders.ts";
import { orderEvents, orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { tryEach } from "../../platform/jobs/try-each.ts";
import { complaints } from "../complaints/tables.ts";

/** A sweep, not a timer for each order, so that closing a complaint lets a held delivery through. */
export const confirmDeliveries: Job = {
  name: "confirm-deliveries",
  cron: "*/5 * * * *",
  async run(installation): Promise<void> {
    const { db, now } = installation;
    await tryEach((await db.select().from(partners)).map(toPartner), async (partner) =>
      tryEach(await findDue(db, partner.id, now()), ({ id }) => confirm(installation, partner, id)),
    );
  },
};

function confirm(installation: Installation, partner: Partner, id: string): Promise<void> {
  return installation.db.transaction(async (tx) => {
    const order = await lockOrder(tx, partner.id, id);
    const [stillDue] = await findDue(tx, partner.id, installation.now(), id);
    if (!stillDue) return;
    await applyAction(installation, tx, { partner, actor: { kind: "system" } }, order, {
      action: "confirm_delivery",
    });
  });
}

function findDue(db: Database, partnerId: string, now: Date, id?: string): Promise<{ id: string }[]> {
  const openComplaints = db
    .select({ id: complaints.id })
    .from(complaints)
    .where(and(eq(complaints.orderId, orders.id), eq(complaints.status, "open")));
  // A confirmation that was taken back waits its time again.
  const takenBack = db
    .select({ id: orderEvents.id })
    .from(orderEvents)
    .where(
      and(
        eq(orderEvents.orderId, orders.id),
        eq(orderEvents.event, "take_back"),
        gt(orderEvents.at, confirmationCutoff(now)),
      ),
    );
  return db
    .select({ id: orders.id })
    .from(orders)
    .innerJoin(deliveries, joinDelivery)
    .where(
      and(
        eq(orders.partnerId, partnerId),
        eq(orders.stage, "pending_confirmation"),
        lte(deliveries.finishedAt, confirmationCutoff(now)),
        notExists(openComplaints),
        notExists(takenBack),
        id ? eq(orders.id, id) : undefined,
      ),
    );
}
