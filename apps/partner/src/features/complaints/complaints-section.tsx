import { complaintReasonLabels } from "@hamper/domain/complaints/reasons";
import type { OrderBrief } from "@hamper/domain/orders/order-brief";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/button.tsx";
import { CaseStatus } from "../../components/cases/case-status.tsx";
import { Section } from "../../components/section.tsx";
import { useComplaints } from "./queries.ts";
import { RaiseComplaintDialog } from "./raise-complaint-dialog.tsx";

/** An order's complaints, in its panel. */
export function ComplaintsSection({ order }: { order: OrderBrief }): ReactNode {
  const complaints = useComplaints({ orderId: order.id }).data?.data;
  const [raising, setRaising] = useState(false);
  const raise = (
    <Button size="sm" icon={Plus} onClick={() => setRaising(true)}>
      {m.complaint_raise()}
    </Button>
  );
  return (
    <Section title={m.complaint_title()} actions={raise}>
      {complaints?.map(({ id, ticketId, reason, status }) => (
        <p key={id} className="flex items-center gap-2">
          <Link to="/complaints" search={{ complaint: id }} className="link shrink-0 tabular-nums">
            <bdi>{ticketId}</bdi>
          </Link>
          <span className="flex-1">{complaintReasonLabels[reason]()}</span>
          <CaseStatus status={status} />
        </p>
      ))}
      {raising && <RaiseComplaintDialog order={order} onClose={() => setRaising(false)} />}
    </Section>
  );
}
