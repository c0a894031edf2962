import { checkFresh, readRoutes } from "@hamper/domain/planner/check-plan";
import { problemOf } from "@hamper/domain/planner/problem-of";
import type { ChosenPlan } from "@hamper/domain/planner/proposal";
import { timeRoutes } from "@hamper/domain/planner/time-routes";
import { dubaiInstant } from "@hamper/domain/time/dubai-time";
import { inArray } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { findRoads } from "./find-roads.ts";
import { loadDay } from "./load-day.ts";
import { forgetExpectedTime, savePlannedStop } from "./planned-stops.ts";

/** Gives every routed stop its technician and its time, or changes nothing. A stop on no route keeps its technician. */
export async function applyPlan(installation: Installation, caller: Caller, plan: ChosenPlan): Promise<void> {
  const { db, now } = installation;
  const partnerId = caller.partner.id;
  const { day, settings, fingerprint } = await loadDay(db, caller.partner, plan, now());
  checkFresh(plan, fingerprint, now());
  const routes = readRoutes(day, plan);
  // The road server is asked before any order is locked.
  const { roads } = await findRoads(installation, partnerId, day, settings);
  const timed = timeRoutes(day, problemOf(day, roads), routes);
  const pinned = new Set(
    plan.routes.flatMap(({ stops }) => stops.filter((stop) => stop.pinned).map(({ id }) => id)),
  );

  await db.transaction(async (tx) => {
    const ids = day.stops.map(({ orderId }) => orderId);
    await tx
      .select({ id: orders.id })
      .from(orders)
      .where(inArray(orders.id, ids))
      .orderBy(orders.id)
      .for("no key update");
    checkFresh(plan, (await loadDay(tx, caller.partner, plan, now())).fingerprint, now());

    for (const { orderId, leg } of day.stops.filter((stop) => stop.expectedAt))
      await forgetExpectedTime(tx, orderId, leg);
    for (const {
      van: { technicianId },
      stops,
    } of timed) {
      for (const { stop, minute } of stops) {
        const { id, orderId, leg, attempt } = stop;
        if (stop.technicianId !== technicianId) {
          await applyAction(installation, tx, caller, await findOrder(tx, partnerId, orderId), {
            action: "assign",
            leg,
            technicianId,
          });
        }
        const expectedAt = dubaiInstant(day.date, minute);
        await savePlannedStop(tx, {
          orderId,
          kind: leg,
          attempt,
          technicianId,
          pinned: pinned.has(id),
          expectedAt,
        });
      }
    }
    for (const orderId of ids) await announce(tx, { partnerId, topic: "orders", orderId });
  });
}
