import { appliedPlan } from "@hamper/domain/planner/applied-plan";
import type { DayStop } from "@hamper/domain/planner/day";
import type { Plan } from "@hamper/domain/planner/plan";
import type { PlannedDay } from "@hamper/domain/planner/planned-day";
import type { Scope } from "@hamper/domain/planner/scope";
import { m } from "@hamper/messages";
import { Route, Sparkles } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../../components/button.tsx";
import { EmptyState } from "../../components/states.tsx";
import { Figures } from "./figures.tsx";
import { ChangeHistory } from "./lists/change-history.tsx";
import { LeftOutList } from "./lists/left-out-list.tsx";
import { RouteCard } from "./lists/route-card.tsx";
import { RouteMap } from "./map/route-map.tsx";
import { MoveBar } from "./moving/move-bar.tsx";
import { useLettingGo } from "./moving/use-letting-go.ts";
import { useMove } from "./moving/use-move.ts";
import { ProposalPanel } from "./proposal/proposal-panel.tsx";
import { useImprovement } from "./proposal/use-improvement.ts";
import { ShiftDialog } from "./shift/shift-dialog.tsx";
import { showPlan } from "./shown-plan.ts";
import { Timeline } from "./timeline/timeline.tsx";
import { usePlanChanges } from "./use-plan-changes.ts";

/** The applied plan, or a proposal in its place until that is applied or discarded. */
export function DayView({ planned, scope }: { planned: PlannedDay; scope: Scope }): ReactNode {
  const { day } = planned;
  const changes = usePlanChanges(planned);
  const improvement = useImprovement(day, scope);
  const [shiftOf, setShiftOf] = useState<string>();
  const [highlighted, setHighlighted] = useState<number>();

  const applied = useMemo(() => showPlan(appliedPlan(day)), [day]);
  const proposed = improvement.preview?.edit.routes.length ? improvement.preview.after : undefined;
  const other = changes.awaited ?? proposed;
  const latest = useMemo(() => (other ? showPlan(other) : applied), [other, applied]);
  const isLocked = changes.isBusy || proposed !== undefined;
  const mover = useMove(latest, isLocked, changes.edit);
  useLettingGo(mover);
  const shown = mover.move?.shown ?? latest;
  const edit = (after: Plan): void => changes.edit(shown.plan, after);
  const member = day.crew.find(({ technicianId }) => technicianId === shiftOf);
  const isEmpty = day.stops.length === 0 && day.crew.every(({ done }) => done.length === 0);

  return (
    <>
      <ProposalPanel improvement={improvement} />
      {!isEmpty && (
        <div className="flex items-stretch gap-3 max-sm:flex-col">
          <Figures shown={shown} before={proposed && applied} />
          {!proposed && day.stops.length > 0 && (
            <Button
              size="lg"
              variant="primary"
              icon={Sparkles}
              className="sm:self-center"
              busy={improvement.isSearching}
              onClick={() => improvement.ask()}
            >
              {applied.plan.routes.some((route) => route.length > 0)
                ? m.planner_improve()
                : m.planner_plan_day()}
            </Button>
          )}
        </div>
      )}
      <Timeline shown={shown} mover={mover} onShift={isLocked ? undefined : setShiftOf} />
      {isEmpty ? (
        <>
          <EmptyState icon={Route} title={m.planner_empty()} description={m.planner_empty_hint()} />
          <ChangeHistory changes={planned.changes} />
        </>
      ) : (
        <div className="grid grid-cols-[minmax(0,1fr)] items-start gap-4 lg:grid-cols-[minmax(0,1fr)_min(26rem,50%)]">
          <div className="grid gap-3 lg:sticky lg:top-16">
            <RouteMap
              shown={shown}
              aimed={mover.move?.after}
              highlighted={highlighted}
              onChoose={showInList}
            />
            <p className="text-muted text-xs">{roadsNote(planned)}</p>
          </div>
          <div className="flex flex-col gap-3">
            <ChangeHistory changes={planned.changes} />
            <LeftOutList shown={shown} mover={mover} onEdit={edit} onPlace={changes.place} />
            {shown.rows.map(
              (row) =>
                row.route && (
                  <RouteCard
                    key={row.member.technicianId}
                    {...{ shown, row, mover }}
                    route={row.route}
                    onEdit={edit}
                    onHover={(over) => setHighlighted(over ? row.van : undefined)}
                  />
                ),
            )}
          </div>
        </div>
      )}
      <MoveBar mover={mover} />
      {member && <ShiftDialog day={day} member={member} onClose={() => setShiftOf(undefined)} />}
    </>
  );
}

function roadsNote({ day, hasRoadServer }: PlannedDay): string {
  if (hasRoadServer) return m.planner_roads_osrm();
  return m.planner_roads_straight({ factor: day.detourFactor, speed: day.speedKmh });
}

function showInList({ id }: DayStop): void {
  const row = document.getElementById(id);
  row?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "center" });
}
