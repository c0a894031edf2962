import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, maxCommentLength, maxNameLength, required, text } from "../input/fields.ts";
import { Paging, SortedCursor } from "../input/paging.ts";
import { sortSchema } from "../input/sort.ts";

export function supportTicketId(number: number): string {
  return `S-${number}`;
}

export const ticketStatuses = ["open", "resolved"] as const;
export type TicketStatus = (typeof ticketStatuses)[number];

export const NewTicket = v.object({
  subject: required(line(maxNameLength)),
  details: required(text(maxCommentLength)),
});
export type NewTicket = v.InferOutput<typeof NewTicket>;

/** Words, a new status, or both. */
export const NewTicketReply = v.pipe(
  v.object({ text: v.nullish(text(maxCommentLength), ""), status: v.optional(v.picklist(ticketStatuses)) }),
  v.forward(
    v.check(
      ({ text, status }) => text !== "" || status !== undefined,
      () => m.field_required(),
    ),
    ["text"],
  ),
);
export type NewTicketReply = v.InferOutput<typeof NewTicketReply>;

export const Ticket = v.object({
  id: v.string(),
  ticketId: v.string(),
  subject: v.string(),
  details: v.string(),
  status: v.picklist(ticketStatuses),
  raisedBy: v.string(),
  createdAt: v.string(),
});
export type Ticket = v.InferOutput<typeof Ticket>;

export const ticketSortKeys = ["ticket", "created", "subject", "raiser", "status"] as const;
export type TicketSortKey = (typeof ticketSortKeys)[number];

export const TicketQuery = v.object({
  ...Paging.entries,
  sort: sortSchema(ticketSortKeys),
  cursor: SortedCursor,
});
export type TicketQuery = v.InferOutput<typeof TicketQuery>;

const TicketReply = v.object({
  id: v.number(),
  author: v.string(),
  status: v.nullable(v.picklist(ticketStatuses)),
  text: v.string(),
  createdAt: v.string(),
});

export const TicketFile = v.object({ ...Ticket.entries, replies: v.array(TicketReply) });
export type TicketFile = v.InferOutput<typeof TicketFile>;

export const TicketCounts = v.object({ open: v.number(), total: v.number() });
export type TicketCounts = v.InferOutput<typeof TicketCounts>;
