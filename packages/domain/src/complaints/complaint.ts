import { m } from "@hamper/messages";
import * as v from "valibot";
import { Id, line, listOf, maxCommentLength, maxNameLength, required, text } from "../input/fields.ts";
import { Paging, SortedCursor } from "../input/paging.ts";
import { sortSchema } from "../input/sort.ts";
import { OrderBrief } from "../orders/order-brief.ts";
import { complaintReasons } from "./reasons.ts";
import { complaintOutcomes, complaintStatuses } from "./statuses.ts";

export function complaintTicketId(number: number): string {
  return `C-${number}`;
}

const OptionalWords = v.nullish(text(maxCommentLength), "");

export const NewComplaint = v.pipe(
  v.object({
    reason: v.picklist(complaintReasons, () => m.complaint_reason_required()),
    details: OptionalWords,
  }),
  v.forward(
    v.check(
      ({ reason, details }) => reason !== "other" || details !== "",
      () => m.complaint_details_required(),
    ),
    ["details"],
  ),
);
export type NewComplaint = v.InferOutput<typeof NewComplaint>;

const ComplaintFacts = v.object({
  ticketId: v.string(),
  reason: v.picklist(complaintReasons),
  details: v.string(),
  status: v.picklist(complaintStatuses),
  createdAt: v.string(),
  closedAt: v.nullable(v.string()),
});
export type ComplaintFacts = v.InferOutput<typeof ComplaintFacts>;

/** What the order link shows. Of the office's words it has only the answer, while the complaint is closed. */
export const CustomerComplaint = v.object({ ...ComplaintFacts.entries, answer: v.string() });
export type CustomerComplaint = v.InferOutput<typeof CustomerComplaint>;

export const Colleague = v.object({ id: v.string(), name: v.string() });
export type Colleague = v.InferOutput<typeof Colleague>;

export const Complaint = v.object({
  ...ComplaintFacts.entries,
  id: v.string(),
  order: OrderBrief,
  /** Null when the customer raised it. */
  raisedBy: v.nullable(Colleague),
  owner: v.nullable(Colleague),
});
export type Complaint = v.InferOutput<typeof Complaint>;

export const ComplaintNote = v.object({
  id: v.number(),
  author: v.string(),
  /** The status that the author gave the complaint, if they changed it. */
  status: v.nullable(v.picklist(complaintStatuses)),
  text: v.string(),
  /** What the author wrote to the customer on closing it. */
  answer: v.string(),
  createdAt: v.string(),
});
export type ComplaintNote = v.InferOutput<typeof ComplaintNote>;

export const ComplaintFile = v.object({ ...Complaint.entries, notes: v.array(ComplaintNote) });
export type ComplaintFile = v.InferOutput<typeof ComplaintFile>;

export const ComplaintFilter = v.object({
  q: v.optional(line(maxNameLength)),
  status: v.optional(v.picklist(complaintStatuses)),
  ownerId: v.optional(Id),
  orderId: v.optional(Id),
});
export type ComplaintFilter = v.InferOutput<typeof ComplaintFilter>;

export const complaintSortKeys = [
  "ticket",
  "created",
  "customer",
  "reference",
  "service",
  "reason",
  "owner",
  "status",
] as const;
export type ComplaintSortKey = (typeof complaintSortKeys)[number];

export const ComplaintQuery = v.object({
  ...ComplaintFilter.entries,
  ...Paging.entries,
  sort: sortSchema(complaintSortKeys),
  cursor: SortedCursor,
});
export type ComplaintQuery = v.InferOutput<typeof ComplaintQuery>;

export const ComplaintCounts = v.object(v.entriesFromList([...complaintStatuses, "total"], v.number()));
export type ComplaintCounts = v.InferOutput<typeof ComplaintCounts>;

export const NewComplaintNote = v.object({ text: required(text(maxCommentLength)) });

export const ComplaintOwner = v.object({ ownerId: v.nullable(Id) });

/** The `note` stays in the office. The `answer` is shown to a customer who raised the complaint themselves. */
export const ComplaintDecision = v.object({
  status: v.picklist(complaintStatuses),
  note: OptionalWords,
  answer: OptionalWords,
});
export type ComplaintDecision = v.InferOutput<typeof ComplaintDecision>;

export const closingBatchSize = 200;

export const BulkClosing = v.object({
  ids: listOf(Id, closingBatchSize),
  status: v.picklist(complaintOutcomes),
  note: OptionalWords,
  answer: OptionalWords,
});
export type BulkClosing = v.InferOutput<typeof BulkClosing>;

export const BulkClosingReport = v.object({
  closed: v.number(),
  skipped: v.array(v.object({ id: v.string(), reason: v.string() })),
});
export type BulkClosingReport = v.InferOutput<typeof BulkClosingReport>;
