import { pageSchema } from "../answer.ts";
import {
  NewTicket,
  NewTicketReply,
  Ticket,
  TicketCounts,
  TicketFile,
  TicketQuery,
} from "../support/ticket.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const supportRoutes = {
  "GET /api/support-tickets": { access: "office", query: TicketQuery, answer: pageSchema(Ticket) },
  "POST /api/support-tickets": { access: "office", body: NewTicket, status: 201, data: TicketFile },
  "GET /api/support-tickets/counts": { access: "office", data: TicketCounts },
  "GET /api/support-tickets/:id": { access: "office", params: IdParams, data: TicketFile },
  "POST /api/support-tickets/:id/replies": {
    access: "office",
    params: IdParams,
    body: NewTicketReply,
    data: TicketFile,
  },
} satisfies Routes;
