import { scheduleDays } from "@hamper/domain/boards/schedule";
import { addDays, dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link, useSearch } from "@tanstack/react-router";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Breadcrumb } from "../../components/breadcrumb.tsx";
import { Button } from "../../components/button.tsx";
import { liveList } from "../../components/orders/queries.ts";
import { Page } from "../../components/page.tsx";
import { Loaded } from "../../components/states.tsx";
import { HourStops } from "./hour-stops.tsx";
import { ScheduleGrid } from "./schedule-grid.tsx";

export function SchedulePage(): ReactNode {
  const { from: chosen, date, hour, page } = useSearch({ from: "/_shell/bookings/planned_/schedule" });
  const schedule = useQuery({
    queryKey: ["orders", "schedule", chosen],
    queryFn: () => api("GET /api/schedule", { query: { from: chosen } }),
    ...liveList,
  });
  const from = chosen ?? schedule.data?.dates[0] ?? dubaiDate(new Date());
  const capacity = schedule.data?.stopsPerHour;

  const actions = (
    <>
      <Button asChild square aria-label={m.week_previous()}>
        <Link to="/bookings/planned/schedule" search={{ from: addDays(from, -scheduleDays) }}>
          <ChevronLeft className="rtl:rotate-180" />
        </Link>
      </Button>
      <Button asChild>
        <Link to="/bookings/planned/schedule">{m.today()}</Link>
      </Button>
      <Button asChild square aria-label={m.week_next()}>
        <Link to="/bookings/planned/schedule" search={{ from: addDays(from, scheduleDays) }}>
          <ChevronRight className="rtl:rotate-180" />
        </Link>
      </Button>
    </>
  );
  return (
    <Page
      title={m.week_title()}
      description={schedule.data && (capacity ? m.week_limit({ capacity }) : m.week_no_limit())}
      breadcrumb={
        <Breadcrumb to="/bookings/planned" parent={m.board_planned_title()} current={m.week_title()} />
      }
      actions={actions}
    >
      <Loaded query={schedule}>{(week) => <ScheduleGrid schedule={week} />}</Loaded>
      {date && hour && <HourStops key={`${date} ${hour}`} date={date} hour={Number(hour)} page={page} />}
    </Page>
  );
}
