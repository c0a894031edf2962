import { ordersPageSize } from "@hamper/domain/orders/order-query";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { isRefusal } from "../../api.ts";
import { Banner, OfflineBanner } from "../../components/banner.tsx";
import { NoMatch } from "../../components/no-match.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { useStatusChange } from "../../components/orders/status-change/use-status-change.tsx";
import { LoadingState } from "../../components/states.tsx";
import { DataTable } from "../../components/table/data-table.tsx";
import { FirstBooking } from "./first-booking.tsx";
import { jobColumns } from "./job-columns.tsx";
import { isFiltered, noFilter } from "./job-filter.tsx";
import type { JobSearch } from "./job-search.ts";
import { type Job, localJobs } from "./local-jobs.ts";
import { filterOf, useJobs } from "./queries.ts";

type Props = { search: JobSearch; total: number | undefined; onChange: (changes: JobSearch) => void };

export function JobHistory({ search, total, onChange }: Props): ReactNode {
  const { slug } = useAccount().partner;
  const { data: page, error, isPending, isPlaceholderData: stale } = useJobs(search);
  const statusChange = useStatusChange();
  const openOrder = useOpenOrder();

  if (isPending || isRefusal(error, "unauthenticated")) return <LoadingState />;
  const jobs: Job[] = [...(error ? localJobs(slug, search) : []), ...(page?.data ?? [])];
  if (error && jobs.length === 0)
    return <Banner tone="warning">{errorText(error, m.jobs_fetch_failed())}</Banner>;

  return (
    <>
      {error && <OfflineBanner />}
      <DataTable
        label={m.jobs_history()}
        columns={jobColumns(error ? undefined : statusChange.start)}
        rows={jobs}
        view={[filterOf(search), search.page, Boolean(error)]}
        rowLabel={(job) => job.ref_no}
        onOpen={(job) => "local" in job || openOrder(job.id)}
        empty={
          isFiltered(search) || search.page ? (
            <NoMatch title={m.jobs_no_match()} onClear={() => onChange(noFilter)} />
          ) : (
            <FirstBooking />
          )
        }
        paging={error ? undefined : { nextCursor: page.nextCursor, stale, pageSize: ordersPageSize, total }}
      />
      {statusChange.dialog}
    </>
  );
}
