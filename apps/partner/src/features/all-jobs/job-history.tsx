import { ordersPageSize } from "@hamper/domain/orders/order-query";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { SearchX, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { isRefusal } from "../../api.ts";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { useStatusChange } from "../../components/orders/use-status-change.tsx";
import { EmptyState, LoadingState } from "../../components/states.tsx";
import { DataTable } from "../../components/table/data-table.tsx";
import { Pager } from "../../components/table/pager.tsx";
import { useAccount } from "../account/queries.ts";
import { FirstBooking } from "./first-booking.tsx";
import { jobColumns } from "./job-columns.tsx";
import { isFiltered, noFilter } from "./job-filter.tsx";
import type { JobSearch } from "./job-search.ts";
import { type Job, localJobs } from "./local-jobs.ts";
import { useJobs } from "./queries.ts";

type Props = { search: JobSearch; total: number | undefined; onChange: (changes: JobSearch) => void };

export function JobHistory({ search, total, onChange }: Props): ReactNode {
  const { slug } = useAccount().partner;
  const { data: page, error, isPending } = useJobs(search);
  const statusChange = useStatusChange();
  const openOrder = useOpenOrder();

  if (isPending || isRefusal(error, "unauthenticated")) return <LoadingState />;
  const jobs: Job[] = [...(error ? localJobs(slug, search) : []), ...(page?.data ?? [])];
  if (error && jobs.length === 0)
    return <Banner tone="warning">{errorText(error, m.jobs_fetch_failed())}</Banner>;

  const noMatch = (
    <EmptyState icon={SearchX} title={m.jobs_no_match()}>
      <Button onClick={() => onChange(noFilter)}>{m.jobs_clear_filters()}</Button>
    </EmptyState>
  );
  const pager = page && (
    <Pager
      trail={search.page}
      nextCursor={page.nextCursor}
      pageSize={ordersPageSize}
      shown={page.data.length}
      total={total}
      onTurn={(trail) => onChange({ page: trail })}
    />
  );
  return (
    <>
      {error && (
        <Banner tone="warning" icon={WifiOff}>
          {m.jobs_offline()}
        </Banner>
      )}
      <DataTable
        label={m.jobs_history()}
        columns={jobColumns(error ? undefined : statusChange.start)}
        rows={jobs}
        rowLabel={(job) => job.ref_no}
        onOpen={(job) => "local" in job || openOrder(job.id)}
        empty={isFiltered(search) || search.page ? noMatch : <FirstBooking />}
        footer={!error && pager}
      />
      {statusChange.dialog}
    </>
  );
}
