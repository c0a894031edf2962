import type { Funnel, FunnelQuery } from "@hamper/domain/funnel/funnel";
import { urlOf } from "@hamper/domain/routes/url-of";
import type { Period } from "@hamper/domain/time/period";
import { m } from "@hamper/messages";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Funnel as FunnelIcon } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { Button } from "../../../components/button.tsx";
import { DateRange } from "../../../components/date-range.tsx";
import { EmptyState, Loaded } from "../../../components/states.tsx";
import { DownloadCsv } from "../download-csv.tsx";
import type { ReportSearch } from "../report-search.ts";
import { AreasCard } from "./areas-card.tsx";
import { AudienceCard } from "./audience-card.tsx";
import { FunnelFilters } from "./funnel-filters.tsx";
import { FunnelTotals } from "./funnel-totals.tsx";
import { ReasonsCard } from "./reasons-card.tsx";
import { SourcesTable } from "./sources-table.tsx";
import { StepsCard } from "./steps-card.tsx";

type Props = { period: Period; search: ReportSearch; onChange: (change: ReportSearch) => void };

/** Visits come too often to be announced one by one. */
const refreshMs = 60_000;

export function FunnelReport({
  period,
  search: { flow, language, device, source },
  onChange,
}: Props): ReactNode {
  const query: FunnelQuery = { ...period, flow, language, device, source };
  const funnel = useQuery({
    queryKey: ["funnel", query],
    queryFn: () => api("GET /api/reports/funnel", { query }),
    placeholderData: keepPreviousData,
    refetchInterval: refreshMs,
  });
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <DateRange {...period} onSearch={onChange} />
        <DownloadCsv url={urlOf("GET /api/reports/funnel.csv", { query })} />
      </div>
      <FunnelFilters query={query} sources={funnel.data?.sources ?? []} onChange={onChange} />
      <Loaded query={funnel}>
        {(data) =>
          data.sources.length + data.areas.length === 0 ? (
            <NoVisits filtered={Boolean(flow ?? language ?? device ?? source)} />
          ) : (
            <Figures funnel={data} onSource={(chosen) => onChange({ source: chosen })} />
          )
        }
      </Loaded>
    </>
  );
}

function Figures({ funnel, onSource }: { funnel: Funnel; onSource: (source: string) => void }): ReactNode {
  const used = funnel.flows.filter(({ steps }) => steps.some(({ reached }) => reached > 0));
  return (
    <>
      <FunnelTotals totals={funnel.totals} />
      <div className="grid gap-4 empty:hidden lg:auto-cols-fr lg:grid-flow-col">
        {used.map((flow) => (
          <StepsCard key={flow.flow} {...flow} />
        ))}
      </div>
      <div className="grid gap-4 lg:grid-cols-3">
        <ReasonsCard reasons={funnel.reasons} />
        <AreasCard areas={funnel.areas} />
        <AudienceCard {...funnel} />
      </div>
      <SourcesTable sources={funnel.sources} onSource={onSource} />
    </>
  );
}

function NoVisits({ filtered }: { filtered: boolean }): ReactNode {
  return (
    <div className="card">
      <EmptyState
        icon={FunnelIcon}
        title={m.funnel_empty()}
        description={filtered ? m.funnel_empty_filtered() : m.funnel_empty_advice()}
      >
        {!filtered && (
          <Button asChild>
            <Link to="/settings/embed">{m.funnel_empty_action()}</Link>
          </Button>
        )}
      </EmptyState>
    </div>
  );
}
