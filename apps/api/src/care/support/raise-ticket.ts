import type { NewTicket } from "@hamper/domain/support/ticket";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import { onlyRow } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { notify } from "../notifications/notify.ts";
import { supportTickets } from "./tables.ts";

/** Opens a ticket, and returns its id. */
export function raiseTicket(installation: Installation, caller: Caller, request: NewTicket): Promise<string> {
  const partnerId = caller.partner.id;
  const raisedById = personOf(caller).id;
  return installation.db.transaction(async (tx) => {
    const ticket = await tx
      .insert(supportTickets)
      .values({ ...request, partnerId, raisedById, status: "open", createdAt: installation.now() })
      .returning()
      .then(onlyRow);
    await notify(installation, tx, { partnerId, kind: "support_ticket", by: caller.actor });
    await announce(tx, { partnerId, topic: "support" });
    return ticket.id;
  });
}
