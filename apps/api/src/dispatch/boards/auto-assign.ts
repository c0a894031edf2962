import { chooseTechnician } from "@hamper/domain/boards/choose-technician";
import { worksOn } from "@hamper/domain/planner/route-settings";
import { Refusal } from "@hamper/domain/refusal";
import { type LegKind, legLabels } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { Caller } from "../../identity/access/caller.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { savePlannedStop } from "../planner/planned-stops.ts";
import { routeSettingsOf } from "../planner/route-settings.ts";
import { drivingDate, findNearest, type Nearest } from "./find-nearest.ts";
import { findWorkloads } from "./find-workloads.ts";

export type NearestByLeg = Partial<Record<LegKind, Nearest>>;

/** Gives a technician to those of a locked order's legs that have none, and says who drives each. */
export async function autoAssign(
  installation: Installation,
  tx: Database,
  caller: Caller,
  locked: StoredOrder,
  kinds: readonly LegKind[],
  foundAhead: NearestByLeg,
): Promise<{ detail: string; eventIds: number[] }> {
  // Two people pressing Auto-assign at once must not both find the same technician idle.
  await lockUntilCommit(tx, `auto-assign ${locked.partnerId}`);
  let order = locked;
  const eventIds: number[] = [];
  for (const leg of kinds.filter((kind) => !locked[kind].technicianId)) {
    const now = installation.now();
    const nearest = await findNearest(tx, caller.partner, order, leg, now, foundAhead[leg]);
    const technicianId = nearest?.technicianId ?? (await leastBusy(tx, caller.partner, order, leg, now));
    const assigned = await applyAction(installation, tx, caller, order, {
      action: "assign",
      leg,
      technicianId,
    });
    if (assigned.moveId) eventIds.push(assigned.moveId);
    order = assigned;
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
  const detail = kinds
    .map((leg) => m.bulk_assigned_to({ leg: legLabels[leg](), name: order.technicianNames[leg] ?? "" }))
    .join(" · ");
  return { detail, eventIds };
}

async function leastBusy(
  tx: Database,
  partner: Partner,
  order: StoredOrder,
  leg: LegKind,
  now: Date,
): Promise<string> {
  const { partnerId } = order;
  const date = drivingDate(partner, order[leg], now);
  const settings = await routeSettingsOf(tx, partnerId);
  const workloads = await findWorkloads(tx, partnerId, order[leg]);
  const technician = chooseTechnician(workloads.filter(({ id }) => worksOn(settings, id, date)));
  if (technician) return technician.id;
  throw new Refusal("conflict", workloads.length > 0 ? m.bulk_all_off() : m.bulk_no_technicians());
}
