import type { DayStop, Pins } from "@hamper/domain/planner/day";
import type { Proposal } from "@hamper/domain/planner/proposal";
import type { Scope } from "@hamper/domain/planner/scope";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import { Check, RefreshCw } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { isRefusal } from "../../api.ts";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { refreshOrders } from "../../components/orders/queries.ts";
import { toast, toastFailure } from "../../components/toast.tsx";
import { useWrite } from "../../components/use-write.ts";
import { Comparison } from "./comparison.tsx";
import { LeftOutList } from "./left-out-list.tsx";
import { RouteMap } from "./map/route-map.tsx";
import { PlanNotices } from "./plan-notices.tsx";
import { applyPlan, useIsStale } from "./queries.ts";
import { RouteCard } from "./route-card.tsx";
import { usePlan } from "./use-plan.ts";

type Props = { proposal: Proposal; scope: Scope; onPlanAgain: (pins: Pins) => void; onApplied: () => void };

export function ProposalView({ proposal, scope, onPlanAgain, onApplied }: Props): ReactNode {
  const queryClient = useQueryClient();
  const plan = usePlan(proposal);
  const [highlighted, setHighlighted] = useState<number>();
  const leftOut = useMemo(() => plan.leftOut.map(({ stop }) => stop), [plan]);

  const applying = useWrite({
    shown: plan,
    send: (_, key) => {
      const routes = plan.after
        .filter(({ stops }) => stops.length > 0)
        .map(({ van, stops }) => ({
          technicianId: van.technicianId,
          stops: stops.map(({ stop }) => ({ id: stop.id, pinned: stop.pinnedTo !== null })),
        }));
      return applyPlan(
        {
          date: plan.day.date,
          scope,
          fingerprint: proposal.fingerprint,
          madeAt: proposal.madeAt,
          routes,
        },
        key,
      );
    },
    onSuccess: () => {
      toast.success(m.planner_applied());
      onApplied();
      refreshOrders(queryClient);
    },
    onError: toastFailure,
  });
  const dayChanged = useIsStale(proposal, scope) && !applying.isPending && !applying.isSuccess;
  const stale = dayChanged || isRefusal(applying.error, "stale_version");

  return (
    <>
      {stale && <Banner tone="warning">{m.planner_stale()}</Banner>}
      <PlanNotices proposal={proposal} plan={plan} onPlanAgain={onPlanAgain} />
      <div className="grid grid-cols-[minmax(0,1fr)] items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <div className="grid gap-3 lg:sticky lg:top-16">
          <Comparison plan={plan} />
          <RouteMap
            day={proposal.day}
            routes={plan.after}
            leftOut={leftOut}
            highlighted={highlighted}
            onChoose={showInList}
          />
          <p className="text-muted text-xs">
            {m.planner_before_hint()} {roadsNote(proposal)}
          </p>
        </div>
        <div className="flex flex-col gap-3">
          <LeftOutList plan={plan} />
          {plan.after.map((route, van) => (
            <RouteCard
              key={route.van.technicianId}
              plan={plan}
              van={van}
              route={route}
              onHover={(over) => setHighlighted(over ? van : undefined)}
            />
          ))}
          <div className="under-toasts card sticky bottom-3 z-10 flex justify-end gap-2 p-2 shadow-lg">
            <Button
              icon={RefreshCw}
              variant={stale ? "primary" : "secondary"}
              onClick={() => onPlanAgain(plan.pins)}
            >
              {m.planner_plan_again()}
            </Button>
            <Button
              icon={Check}
              variant={stale ? "secondary" : "primary"}
              disabled={stale || leftOut.length === plan.day.stops.length}
              busy={applying.isPending}
              onClick={() => applying.mutate()}
            >
              {m.planner_apply()}
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}

function roadsNote({ roadSource, settings }: Proposal): string {
  if (roadSource === "osrm") return m.planner_roads_osrm();
  return m.planner_roads_straight({ factor: settings.detourFactor, speed: settings.speedKmh });
}

function showInList({ id }: DayStop): void {
  const row = document.getElementById(id);
  row?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "center" });
}
