import type { Ticket, TicketSortKey } from "@hamper/domain/support/ticket";
import { ticketSortKeys } from "@hamper/domain/support/ticket";
import { m } from "@hamper/messages";
import { LifeBuoy } from "lucide-react";
import type { ReactNode } from "react";
import { caseColumns } from "../../components/cases/case-columns.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import type { Column } from "../../components/table/column.ts";
import { DataTable } from "../../components/table/data-table.tsx";
import { useSort } from "../../components/table/use-sort.ts";
import { useSearchChange } from "../../components/use-search-change.ts";
import { cursorOf } from "../../search-param.ts";
import { useTicketCounts, useTickets } from "./queries.ts";

export function TicketList({ page }: { page: string | undefined }): ReactNode {
  const { go } = useSearchChange<{ ticket?: string }>();
  const tickets = useTickets({ sort: useSort(ticketSortKeys), cursor: cursorOf(page) });
  const counts = useTicketCounts();
  return (
    <Loaded query={tickets}>
      {({ data, nextCursor }) => (
        <DataTable
          label={m.support_tickets()}
          columns={ticketColumns()}
          rows={data}
          rowLabel={({ ticketId }) => ticketId}
          onOpen={({ id }) => go({ ticket: id })}
          empty={
            <EmptyState icon={LifeBuoy} title={m.support_empty()} description={m.support_empty_hint()} />
          }
          paging={{ nextCursor, stale: tickets.isPlaceholderData, total: counts?.total }}
        />
      )}
    </Loaded>
  );
}

function ticketColumns(): Column<Ticket, TicketSortKey>[] {
  return caseColumns<Ticket, TicketSortKey>("ticket", [
    {
      header: m.support_subject(),
      sort: "subject",
      className: "w-1/2",
      cell: ({ subject }) => <bdi className="wrap-anywhere">{subject}</bdi>,
    },
    { header: m.complaint_raised_by(), sort: "raiser", cell: ({ raisedBy }) => <bdi>{raisedBy}</bdi> },
  ]);
}
