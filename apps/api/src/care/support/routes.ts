import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countTickets, listTickets, ticketFile } from "./find-tickets.ts";
import { raiseTicket } from "./raise-ticket.ts";
import { replyToTicket } from "./reply-to-ticket.ts";

export function supportRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("POST /api/support-tickets", async ({ caller, body }) => {
    const id = await raiseTicket(installation, caller, body);
    return ticketFile(db, caller.partner.id, id);
  });

  api.handle("GET /api/support-tickets", ({ caller, query }) => listTickets(db, caller.partner.id, query));

  api.handle("GET /api/support-tickets/counts", ({ caller }) => countTickets(db, caller.partner.id));

  api.handle("GET /api/support-tickets/:id", ({ caller, params }) =>
    ticketFile(db, caller.partner.id, params.id),
  );

  api.handle("POST /api/support-tickets/:id/replies", async ({ caller, params, body }) => {
    await replyToTicket(installation, caller, params.id, body);
    return ticketFile(db, caller.partner.id, params.id);
  });
}
