import type { ComplaintSortKey } from "@hamper/domain/complaints/complaint";
import { complaintReasonLabels } from "@hamper/domain/complaints/reasons";
import { complaintStatuses } from "@hamper/domain/complaints/statuses";
import { byName } from "../../identity/people/by-name.ts";
import { orderSorts } from "../../orders/records/order-sorts.ts";
import { byInstant, byLabel, byRank, type Sorts } from "../../platform/database/sort-values.ts";
import { complaints } from "./tables.ts";

export function complaintSorts(): Sorts<ComplaintSortKey> {
  return {
    ...orderSorts(),
    ticket: [],
    created: [byInstant(complaints.createdAt)],
    reason: [byLabel(complaints.reason, complaintReasonLabels)],
    owner: [byName(complaints.ownerId)],
    status: [byRank(complaints.status, complaintStatuses)],
  };
}
