import { type ComplaintStatus, complaintStatusLabels } from "@hamper/domain/complaints/statuses";
import type { ReactNode } from "react";
import { Badge, Dot, type Tone } from "../badge.tsx";

export const caseTones: Record<ComplaintStatus, Tone> = {
  open: "warning",
  resolved: "success",
  dismissed: "neutral",
};

/** The status of a complaint or of a support ticket. */
export function CaseStatus({ status }: { status: ComplaintStatus }): ReactNode {
  return (
    <Badge tone={caseTones[status]}>
      <Dot tone={caseTones[status]} />
      {complaintStatusLabels[status]()}
    </Badge>
  );
}
