import type { Complaint } from "@hamper/domain/complaints/complaint";
import { complaintReasonLabels } from "@hamper/domain/complaints/reasons";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { CaseStatus } from "../../components/cases/case-status.tsx";
import { CustomerCell, Instant, ServicesCell } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import type { Column } from "../../components/table/table-props.ts";

export function complaintColumns(): Column<Complaint>[] {
  return [
    {
      header: m.complaint_ticket_id(),
      card: "title",
      cell: ({ id, ticketId }) => (
        <Link
          to="."
          search={(search) => ({ ...search, complaint: id })}
          resetScroll={false}
          className="whitespace-nowrap font-medium underline-offset-2 hover:underline"
        >
          <bdi>{ticketId}</bdi>
        </Link>
      ),
    },
    { header: m.complaint_created(), cell: ({ createdAt }) => <Instant at={createdAt} /> },
    {
      header: m.complaint_customer(),
      className: "max-w-48",
      cell: ({ order }) => <CustomerCell order={order} />,
    },
    { header: m.jobs_reference(), cell: ({ order }) => <OrderLink order={order} /> },
    { header: m.jobs_service(), cell: ({ order }) => <ServicesCell services={order.services} /> },
    { header: m.complaint_reason(), cell: ({ reason }) => complaintReasonLabels[reason]() },
    { header: m.complaint_owner(), cell: ({ owner }) => owner && <bdi>{owner.name}</bdi> },
    { header: m.jobs_status(), card: "corner", cell: ({ status }) => <CaseStatus status={status} /> },
  ];
}
