import { describeDay } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { Badge } from "../../components/badge.tsx";
import { Banner, OfflineBanner } from "../../components/banner.tsx";
import { RunSheetsButton } from "../../components/boards/run-sheets-button.tsx";
import { Breadcrumb } from "../../components/breadcrumb.tsx";
import { DayField } from "../../components/form/day-field.tsx";
import { Page } from "../../components/page.tsx";
import { FailedState, LoadingState } from "../../components/states.tsx";
import { DayView } from "./day-view.tsx";
import { usePlannedDay } from "./queries.ts";

const screens = {
  all: { to: "/bookings/today", title: m.board_today_title },
  pickups: { to: "/bookings/planned", title: m.board_planned_title },
  deliveries: { to: "/bookings/delivery", title: m.board_delivery_title },
} as const;

export function PlannerPage(): ReactNode {
  const { scope = "all", date } = useSearch({ from: "/_shell/bookings/routes" });
  const navigate = useNavigate({ from: "/bookings/routes" });
  const { data, error, refetch } = usePlannedDay({ date, scope });
  const screen = screens[scope];

  return (
    <Page
      title={m.planner_title()}
      badge={data && <Badge tone="brand">{describeDay(data.day.date, new Date())}</Badge>}
      description={m.planner_about()}
      breadcrumb={<Breadcrumb to={screen.to} parent={screen.title()} current={m.planner_title()} />}
      actions={
        <>
          <RunSheetsButton date={date ?? data?.day.date} />
          <DayField
            hideLabel
            label={m.day()}
            value={date ?? data?.day.date}
            onChange={(chosen) => navigate({ search: { scope, date: chosen }, replace: true })}
          />
        </>
      }
    >
      {data && error && <OfflineBanner />}
      {data && !data.hasShop && <ShopNotice />}
      {data && <DayView key={data.day.date} planned={data} scope={scope} />}
      {!data && (error ? <FailedState error={error} onRetry={() => refetch()} /> : <LoadingState />)}
    </Page>
  );
}

function ShopNotice(): ReactNode {
  return (
    <Banner>
      {m.planner_shop_guessed()}{" "}
      {useMay()("people") && (
        <Link to="/settings/routes" className="font-medium underline">
          {m.shifts_title()}
        </Link>
      )}
    </Banner>
  );
}
