import { type Checklist, isSettingUp } from "@hamper/domain/overview/checklist";
import type { Overview } from "@hamper/domain/overview/overview";
import { m } from "@hamper/messages";
import { useNavigate, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { OfflineBanner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { DateRange } from "../../components/date-range.tsx";
import { Page } from "../../components/page.tsx";
import { Loaded } from "../../components/states.tsx";
import { WaitingClaims } from "../claims/waiting-claims.tsx";
import { LevelCard } from "../gamification/level-card.tsx";
import { AttentionCounts } from "./attention-counts.tsx";
import { BreakdownCard } from "./cards/breakdown-card.tsx";
import { ComplaintsCard } from "./cards/complaints-card.tsx";
import { DailyCard } from "./cards/daily-card.tsx";
import { RatingCard } from "./cards/rating-card.tsx";
import { TechniciansCard } from "./cards/technicians-card.tsx";
import { formatPeriod } from "./format.ts";
import { useChecklist, useOverview } from "./queries.ts";
import { SetUpChecklist } from "./set-up-checklist.tsx";

export function OverviewPage(): ReactNode {
  const may = useMay();
  const showsGuide = (checklist: Checklist): boolean => may("first_day") && isSettingUp(checklist);
  return (
    <Page title={m.overview_title()}>
      <Loaded query={useChecklist()}>
        {(checklist) => (
          <>
            <LevelCard />
            {checklist.hasOrders && <AttentionCounts />}
            {checklist.hasOrders && <WaitingClaims />}
            {showsGuide(checklist) && <SetUpChecklist checklist={checklist} />}
            {(checklist.hasOrders || !showsGuide(checklist)) && <Figures />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Figures(): ReactNode {
  const { from, to } = useSearch({ from: "/_shell/" });
  const navigate = useNavigate({ from: "/" });
  const overview = useOverview({ from, to });
  const { current, previous } = overview.data ?? {};
  const show = (search: { from?: string; to?: string }): void => {
    navigate({ search, resetScroll: false });
  };
  return (
    <>
      <div className="mt-2 flex flex-wrap items-start gap-3">
        <DateRange from={from ?? current?.from} to={to ?? current?.to} onSearch={show} />
        {(from || to) && (
          <Button variant="ghost" className="max-md:w-full md:mt-6.5" onClick={() => show({})}>
            {m.overview_this_month()}
          </Button>
        )}
        <p role="status" className="self-end text-muted text-xs md:ms-auto md:pb-2">
          {current &&
            previous &&
            m.overview_compared({ current: formatPeriod(current), previous: formatPeriod(previous) })}
        </p>
      </div>
      {overview.isRefetchError && <OfflineBanner />}
      <Loaded query={overview}>{(data) => <Cards overview={data} />}</Loaded>
    </>
  );
}

function Cards({ overview }: { overview: Overview }): ReactNode {
  return (
    <div className="@container grid gap-4">
      <div className="grid @5xl:grid-cols-4 @xl:grid-cols-2 gap-4">
        <BreakdownCard period={overview.current} />
        <RatingCard period={overview.current} />
        <TechniciansCard period={overview.current} />
        <ComplaintsCard period={overview.current} />
      </div>
      <div className="grid @3xl:grid-cols-2 items-start gap-4">
        <DailyCard measure="received" overview={overview} />
        <DailyCard measure="revenueFils" overview={overview} />
      </div>
    </div>
  );
}
