import { chooseTechnician } from "@hamper/domain/boards/choose-technician";
import { bestPlace, fits } from "@hamper/domain/planner/best-place";
import { awaitsNewSlot } from "@hamper/domain/planner/day-facts";
import { reasonLabels, whyNoRoom } from "@hamper/domain/planner/left-out";
import { type Plan, withStopAt } from "@hamper/domain/planner/plan";
import { Refusal } from "@hamper/domain/refusal";
import { type LegKind, legLabels } from "@hamper/domain/scheduling/leg-kind";
import { itemAt } from "@hamper/domain/solver/item-at";
import { m } from "@hamper/messages";
import type { Caller } from "../../identity/access/caller.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import type { KeptPlans } from "../planner/kept-plans.ts";
import { rowsOfRoute, savePlannedStops } from "../planner/planned-stops.ts";
import type { PlannedStopRow } from "../planner/tables.ts";
import { findWorkloads } from "./find-workloads.ts";

type Choice = { technicianId: string; rows: PlannedStopRow[]; plan?: Plan };

/** Gives a technician to those of a locked order's legs that have none, and says who drives each. The plans are locked too. */
export async function autoAssign(
  installation: Installation,
  tx: Database,
  caller: Caller,
  locked: StoredOrder,
  kinds: readonly LegKind[],
  plans: KeptPlans,
): Promise<{ detail: string; eventIds: number[] }> {
  let order = locked;
  const eventIds: number[] = [];
  for (const leg of kinds.filter((kind) => !locked[kind].technicianId)) {
    if (awaitsNewSlot(order, order[leg])) throw noFit(leg, reasonLabels.needs_rescheduling());
    const { technicianId, rows, plan } =
      (await onBestRoute(tx, plans, order, leg)) ??
      (await leastBusy(tx, caller.partner, order, leg, installation.now()));
    const assigned = await applyAction(installation, tx, caller, order, {
      action: "assign",
      leg,
      technicianId,
    });
    if (assigned.moveId) eventIds.push(assigned.moveId);
    order = assigned;
    await savePlannedStops(tx, rows);
    if (plan) await plans.keep(tx, plan);
  }
  const detail = kinds
    .map((leg) => m.bulk_assigned_to({ leg: legLabels[leg](), name: order.technicianNames[leg] ?? "" }))
    .join(" · ");
  return { detail, eventIds };
}

/** Nothing, where the shop's place or the stop's is not known. */
async function onBestRoute(
  tx: Database,
  plans: KeptPlans,
  order: StoredOrder,
  leg: LegKind,
): Promise<Choice | undefined> {
  const indexIn = ({ day }: Plan): number =>
    day.stops.findIndex(
      (stop) => stop.orderId === order.id && stop.leg === leg && stop.attempt === order[leg].attempt,
    );
  const current = await plans.current(tx, order[leg], (kept) => indexIn(kept) >= 0);
  if (!current?.day.stops[indexIn(current)]?.location || current.day.vans.length === 0) return undefined;

  const stop = indexIn(current);
  const place = bestPlace(current, stop);
  if (!fits(place)) throw noFit(leg, reasonLabels[whyNoRoom(current, stop)]());
  const plan = withStopAt(current, stop, place);
  return {
    technicianId: itemAt(plan.day.vans, place.van).technicianId,
    rows: rowsOfRoute(plan, place.van),
    plan,
  };
}

async function leastBusy(
  tx: Database,
  partner: Partner,
  order: StoredOrder,
  leg: LegKind,
  now: Date,
): Promise<Choice> {
  const workloads = await findWorkloads(tx, partner, order[leg], now);
  const technicianId = chooseTechnician(workloads)?.id;
  if (workloads.length === 0) throw new Refusal("conflict", m.bulk_no_technicians());
  if (!technicianId)
    throw noFit(
      leg,
      workloads.every(({ duty }) => duty === "off") ? m.bulk_all_off() : reasonLabels.outside_shift(),
    );
  // Unlike a choice made by hand, this one is the planner's to improve on.
  const unplaced = { pinned: false, expectedAt: null, approach: null, leftBehind: false };
  return {
    technicianId,
    rows: [{ orderId: order.id, kind: leg, attempt: order[leg].attempt, technicianId, ...unplaced }],
  };
}

function noFit(leg: LegKind, reason: string): Refusal {
  return new Refusal("conflict", m.bulk_no_fit({ leg: legLabels[leg](), reason }));
}
