import type { ComplaintStatus } from "@hamper/domain/complaints/statuses";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Instant } from "../orders/cells.tsx";
import type { Column } from "../table/column.ts";
import { CaseStatus } from "./case-status.tsx";

type Case = { id: string; ticketId: string; createdAt: string; status: ComplaintStatus };

/** The columns of a list of complaints or support tickets, around those that only one of them has. */
export function caseColumns<Row extends Case, Key extends string>(
  kind: "complaint" | "ticket",
  own: Column<Row, Key>[],
): Column<Row, Key | "ticket" | "created" | "status">[] {
  return [
    {
      header: m.complaint_ticket_id(),
      sort: "ticket",
      card: "title",
      cell: ({ id, ticketId }) => (
        <Link
          to="."
          search={(search) => ({ ...search, [kind]: id })}
          resetScroll={false}
          className="whitespace-nowrap font-medium underline-offset-2 hover:underline"
        >
          <bdi>{ticketId}</bdi>
        </Link>
      ),
    },
    {
      header: m.complaint_created(),
      sort: "created",
      fold: { under: "ticket", turn: 1 },
      cell: ({ createdAt }) => <Instant at={createdAt} />,
    },
    ...own,
    {
      header: m.jobs_status(),
      sort: "status",
      card: "corner",
      cell: ({ status }) => <CaseStatus status={status} />,
    },
  ];
}
