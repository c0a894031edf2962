import { complaintSortKeys } from "@hamper/domain/complaints/complaint";
import { complaintStatuses, complaintStatusLabels } from "@hamper/domain/complaints/statuses";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { caseTones } from "../../components/cases/case-status.tsx";
import { Counters } from "../../components/counters.tsx";
import { SelectField } from "../../components/form/fields.tsx";
import { NoMatch } from "../../components/no-match.tsx";
import { SearchBox } from "../../components/search-box.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { DataTable } from "../../components/table/data-table.tsx";
import { TickCount } from "../../components/table/ticks.tsx";
import { useSelection } from "../../components/table/use-selection.ts";
import { useSort } from "../../components/table/use-sort.ts";
import { useSearchChange } from "../../components/use-search-change.ts";
import { cursorOf } from "../../search-param.ts";
import { CloseButtons } from "./close-buttons.tsx";
import { complaintColumns } from "./complaint-columns.tsx";
import type { ComplaintSearch } from "./complaint-search.ts";
import { fetchOpenComplaints } from "./fetch-open-complaints.ts";
import { useComplaintCounts, useComplaintOwners, useComplaints } from "./queries.ts";

export function ComplaintList({
  search: { q, state, ownerId, page },
}: {
  search: ComplaintSearch;
}): ReactNode {
  const { filter, go } = useSearchChange<ComplaintSearch>();
  const narrowed = { q: q?.trim(), ownerId };
  const sort = useSort(complaintSortKeys);
  const complaints = useComplaints({ ...narrowed, status: state, sort, cursor: cursorOf(page) });
  const counts = useComplaintCounts(narrowed);
  const owners = useComplaintOwners();
  const rows = complaints.data?.data ?? [];
  const selection = useSelection(rows, {
    filter: [narrowed, state],
    isWhole: !page && !complaints.isPlaceholderData && !complaints.data?.nextCursor,
  });
  const { ticked } = selection;
  const anyOpen = (state ?? "open") === "open" && Boolean(counts?.open);

  const empty =
    q || state || ownerId || page ? (
      <NoMatch onClear={() => filter({ q: undefined, state: undefined, ownerId: undefined })} />
    ) : (
      <EmptyState title={m.complaint_empty()} description={m.complaint_empty_hint()} />
    );
  return (
    <>
      <Counters
        label={m.complaint_counters()}
        counters={complaintStatuses.map((id) => ({
          id,
          label: complaintStatusLabels[id](),
          tone: caseTones[id],
          count: counts?.[id],
        }))}
        selected={state}
        onSelect={(state) => filter({ state })}
      />
      <div className="flex flex-wrap items-center gap-2 md:*:first:min-w-40 md:*:first:flex-1">
        <SearchBox placeholder={m.complaint_search()} value={q} onSearch={(q) => filter({ q })} />
        <SelectField
          hideLabel
          label={m.complaint_owner()}
          className="me-auto w-full md:w-44"
          value={ownerId ?? ""}
          onChange={(value) => filter({ ownerId: value || undefined })}
          options={[
            { value: "", label: m.complaint_any_owner() },
            ...owners.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
        <div className="empty:hidden max-md:hidden">
          <TickCount count={ticked.length} onClear={selection.clear} />
        </div>
        <CloseButtons
          choose={() =>
            ticked.length > 0
              ? ticked.filter(({ status }) => status === "open")
              : fetchOpenComplaints(narrowed)
          }
          disabled={ticked.length === 0 && !anyOpen}
          onClosed={selection.clear}
        />
      </div>
      <Loaded query={complaints}>
        {({ nextCursor }) => (
          <DataTable
            label={m.complaint_title()}
            columns={complaintColumns()}
            rows={rows}
            view={[narrowed, state, page]}
            rowLabel={({ ticketId }) => ticketId}
            onOpen={({ id }) => go({ complaint: id })}
            selection={selection}
            empty={empty}
            paging={{ nextCursor, stale: complaints.isPlaceholderData, total: counts?.[state ?? "total"] }}
          />
        )}
      </Loaded>
    </>
  );
}
