import { pageSchema, success, successSchema } from "@hamper/domain/answer";
import { Paging } from "@hamper/domain/input/paging";
import { NewTicket, NewTicketReply, Ticket, TicketCounts, TicketFile } from "@hamper/domain/support/ticket";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countTickets, listTickets, ticketFile } from "./find-tickets.ts";
import { raiseTicket } from "./raise-ticket.ts";
import { replyToTicket } from "./reply-to-ticket.ts";

export function supportRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const office = { access: "office" } as const;
  const oneTicket = { params: IdParams, response: { 200: successSchema(TicketFile) } };

  api.post(
    "/api/support-tickets",
    { config: office, schema: { body: NewTicket, response: { 201: successSchema(TicketFile) } } },
    async ({ caller, body }, reply) => {
      const id = await raiseTicket(installation, caller, body);
      reply.code(201);
      return success(await ticketFile(db, caller.partner.id, id));
    },
  );

  api.get(
    "/api/support-tickets",
    { config: office, schema: { querystring: Paging, response: { 200: pageSchema(Ticket) } } },
    ({ caller, query }) => listTickets(db, caller.partner.id, query),
  );

  api.get(
    "/api/support-tickets/counts",
    { config: office, schema: { response: { 200: successSchema(TicketCounts) } } },
    async ({ caller }) => success(await countTickets(db, caller.partner.id)),
  );

  api.get("/api/support-tickets/:id", { config: office, schema: oneTicket }, async ({ caller, params }) =>
    success(await ticketFile(db, caller.partner.id, params.id)),
  );

  api.post(
    "/api/support-tickets/:id/replies",
    { config: office, schema: { ...oneTicket, body: NewTicketReply } },
    async ({ caller, params, body }) => {
      await replyToTicket(installation, caller, params.id, body);
      return success(await ticketFile(db, caller.partner.id, params.id));
    },
  );
}
