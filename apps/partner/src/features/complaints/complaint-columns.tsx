import type { Complaint, ComplaintSortKey } from "@hamper/domain/complaints/complaint";
import { complaintReasonLabels } from "@hamper/domain/complaints/reasons";
import { m } from "@hamper/messages";
import { caseColumns } from "../../components/cases/case-columns.tsx";
import { CustomerCell, ServicesCell } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import type { Column } from "../../components/table/column.ts";

export function complaintColumns(): Column<Complaint, ComplaintSortKey>[] {
  return caseColumns<Complaint, ComplaintSortKey>("complaint", [
    {
      header: m.customer_name(),
      sort: "customer",
      className: "max-w-48",
      cell: ({ order }) => <CustomerCell order={order} />,
    },
    { header: m.jobs_reference(), sort: "reference", cell: ({ order }) => <OrderLink order={order} /> },
    {
      header: m.service(),
      sort: "service",
      fold: { under: "reference", turn: 2 },
      className: "min-w-28",
      cell: ({ order }) => <ServicesCell services={order.services} />,
    },
    { header: m.complaint_reason(), sort: "reason", cell: ({ reason }) => complaintReasonLabels[reason]() },
    {
      header: m.complaint_owner(),
      sort: "owner",
      fold: { under: "status", turn: 3 },
      cell: ({ owner }) => owner && <bdi>{owner.name}</bdi>,
    },
  ]);
}
