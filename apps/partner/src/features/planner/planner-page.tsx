import type { Pins } from "@hamper/domain/planner/day";
import { describeDay } from "@hamper/domain/time/describe-time";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { LoaderCircle, Route } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "../../components/badge.tsx";
import { Banner } from "../../components/banner.tsx";
import { Breadcrumb } from "../../components/breadcrumb.tsx";
import { DayField } from "../../components/form/day-field.tsx";
import { Page } from "../../components/page.tsx";
import { EmptyState, FailedState, LoadingState } from "../../components/states.tsx";
import { ProposalView } from "./proposal-view.tsx";
import { useProposal } from "./queries.ts";

const screens = {
  all: { to: "/bookings/today", title: m.board_today_title, about: m.planner_scope_all },
  pickups: { to: "/bookings/planned", title: m.board_planned_title, about: m.planner_scope_pickups },
  deliveries: { to: "/bookings/delivery", title: m.board_delivery_title, about: m.planner_scope_deliveries },
} as const;

export function PlannerPage(): ReactNode {
  const { scope = "all", date } = useSearch({ from: "/_shell/bookings/routes" });
  const navigate = useNavigate({ from: "/bookings/routes" });
  const [{ pins, attempt }, setAsked] = useState({ pins: {} as Pins, attempt: 0 });
  const { data: proposal, error, dataUpdatedAt } = useProposal({ date, scope, pins }, attempt);
  const screen = screens[scope];

  function planAgain(changed: Pins = {}): void {
    setAsked({ pins: { ...pins, ...changed }, attempt: attempt + 1 });
  }

  function content(): ReactNode {
    if (error) return <FailedState error={error} onRetry={() => planAgain()} />;
    if (!proposal) return <Planning />;
    if (proposal.day.stops.length === 0)
      return <EmptyState icon={Route} title={m.planner_empty()} description={m.planner_empty_hint()} />;
    return (
      <ProposalView
        key={dataUpdatedAt}
        proposal={proposal}
        scope={scope}
        onPlanAgain={planAgain}
        onApplied={() => navigate({ to: screen.to })}
      />
    );
  }

  return (
    <Page
      title={m.planner_title()}
      badge={proposal && <Badge tone="brand">{describeDay(proposal.day.date, new Date())}</Badge>}
      description={screen.about()}
      breadcrumb={<Breadcrumb to={screen.to} parent={screen.title()} current={m.planner_title()} />}
      actions={
        <DayField
          hideLabel
          label={m.day()}
          value={date ?? proposal?.day.date}
          min={[dubaiDate(new Date()), proposal?.day.date].sort()[0]}
          onChange={(chosen) => navigate({ search: { scope, date: chosen }, replace: true })}
        />
      }
    >
      {content()}
    </Page>
  );
}

function Planning(): ReactNode {
  return (
    <>
      <Banner tone="neutral" icon={LoaderCircle}>
        {m.planner_planning()}
      </Banner>
      <LoadingState />
    </>
  );
}
