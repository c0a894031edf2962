import { addedCost } from "@hamper/domain/planner/added-cost";
import { type CrewMember, vanOf } from "@hamper/domain/planner/day";
import type { ChangedPlan } from "@hamper/domain/planner/plan-change";
import { timeRoutes } from "@hamper/domain/planner/time-routes";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { warningsOf } from "../words.ts";

/** Where a technician's stops would go. */
export function ShiftEffects({
  member,
  before,
  after,
  edit: { moves },
}: ChangedPlan & { member: CrewMember }): ReactNode {
  const { technicianId, name } = member;
  const takers = after.day.vans.flatMap((van) => {
    const count = moves.filter(({ to }) => to === van.technicianId).length;
    return count > 0 ? m.planner_cover_takes({ name: van.name, count }) : [];
  });
  const inVan = new Set(
    before.day.stops.flatMap(({ id, leg, hold }) => (leg === "delivery" && hold ? id : [])),
  );
  const kept = after.day.stops.filter((stop) => stop.technicianId === technicianId).length;
  const unlessNone = (count: number, say: (inputs: { count: number; name: string }) => string): string[] =>
    count > 0 ? [say({ count, name })] : [];
  const warnings = [
    ...unlessNone(moves.filter(({ to }) => !to).length, m.planner_cover_freed),
    ...unlessNone(vanOf(after.day, technicianId) < 0 ? kept : 0, m.planner_cover_stuck),
    ...unlessNone(moves.filter(({ id }) => inVan.has(id)).length, m.planner_cover_vans),
    ...warningsOf(addedCost(timeRoutes(before), timeRoutes(after))),
  ];

  return (
    <ul aria-live="polite" className="grid gap-1 rounded-sm bg-canvas px-3 py-2">
      {takers.length + warnings.length === 0 && <li className="text-muted">{m.planner_cover_none()}</li>}
      {takers.map((line) => (
        <li key={line}>{line}</li>
      ))}
      {warnings.map((line) => (
        <li key={line} className="font-medium text-warning">
          {line}
        </li>
      ))}
    </ul>
  );
}
