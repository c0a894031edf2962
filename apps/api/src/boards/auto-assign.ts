import { chooseTechnician } from "@hamper/domain/boards/choose-technician";
import { type LegKind, legLabels } from "@hamper/domain/orders/leg";
import { maxStopsPerDay } from "@hamper/domain/planner/day";
import { nearestTechnician } from "@hamper/domain/planner/nearest-technician";
import { placesOf, straightRoads } from "@hamper/domain/planner/roads";
import { worksOn } from "@hamper/domain/planner/route-settings";
import { Refusal } from "@hamper/domain/refusal";
import { dubaiDate } from "@hamper/domain/scheduling/dubai-time";
import { m } from "@hamper/messages";
import { type Database, takeTurn } from "../database/database.ts";
import type { Caller } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { applyAction } from "../orders/change-order.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { loadDay } from "../planner/load-day.ts";
import { savePlannedStop } from "../planner/planned-stops.ts";
import { routeSettingsOf } from "../planner/route-settings.ts";
import { findWorkloads } from "./find-workloads.ts";

/** Gives a technician to those of a locked order's legs that have none, and says who drives each. */
export async function autoAssign(
  installation: Installation,
  tx: Database,
  caller: Caller,
  locked: StoredOrder,
  kinds: readonly LegKind[],
): Promise<string> {
  // Two people pressing Auto-assign at once must not both find the same technician idle.
  await takeTurn(tx, `auto-assign ${locked.partnerId}`);
  let order = locked;
  for (const leg of kinds.filter((kind) => !locked[kind].technicianId)) {
    const technicianId = await choose(tx, order, leg, installation.now());
    order = await applyAction(installation, tx, caller, order, { action: "assign", leg, technicianId });
    // Unlike a choice made by hand, this one is the planner's to improve on.
    await savePlannedStop(tx, {
      orderId: order.id,
      kind: leg,
      attempt: order[leg].attempt,
      technicianId,
      pinned: false,
      expectedAt: null,
    });
  }
  return kinds
    .map((leg) => m.bulk_assigned_to({ leg: legLabels[leg](), name: order.technicianNames[leg] ?? "" }))
    .join(" · ");
}

/** The nearest route where locations are known and one has room, or else the least busy technician. */
async function choose(tx: Database, order: StoredOrder, leg: LegKind, now: Date): Promise<string> {
  const { partnerId } = order;
  const today = dubaiDate(now);
  const isOverdue = order[leg].date < today;
  const date = isOverdue ? today : order[leg].date;
  const settings = await routeSettingsOf(tx, partnerId);

  if (settings.shop) {
    const { day } = await loadDay(tx, partnerId, { date, scope: "all" }, now);
    // Straight lines, because the order stays locked meanwhile and must not wait for a road server.
    const nearest =
      day.stops.length <= maxStopsPerDay &&
      nearestTechnician(day, straightRoads(placesOf(day), settings), `${order.id}:${leg}`);
    if (nearest) return nearest;
  }

  const workloads = await findWorkloads(tx, partnerId, order[leg]);
  const technician = chooseTechnician(workloads.filter(({ id }) => worksOn(settings, id, date)));
  if (technician) return technician.id;
  throw new Refusal("conflict", workloads.length > 0 ? m.bulk_all_off() : m.bulk_no_technicians());
}
