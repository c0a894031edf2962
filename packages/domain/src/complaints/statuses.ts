import { m } from "@hamper/messages";

/** A resolved complaint was justified and counts in the figures. A dismissed one does not. */
export const complaintOutcomes = ["resolved", "dismissed"] as const;
export type ComplaintOutcome = (typeof complaintOutcomes)[number];

export const complaintStatuses = ["open", ...complaintOutcomes] as const;
export type ComplaintStatus = (typeof complaintStatuses)[number];

export const complaintStatusLabels: Record<ComplaintStatus, () => string> = {
  open: m.complaint_status_open,
  resolved: m.complaint_status_resolved,
  dismissed: m.complaint_status_dismissed,
};
