import type { NewTicketReply } from "@hamper/domain/support/ticket";
import { and, eq } from "drizzle-orm";
import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { notify } from "../notifications/notify.ts";
import { ticketNotFound } from "./find-tickets.ts";
import { supportReplies, supportTickets } from "./tables.ts";

/** Answers a ticket, resolves or reopens it, or both. The status that it already has is no change. */
export function replyToTicket(
  installation: Installation,
  caller: Caller,
  id: string,
  reply: NewTicketReply,
): Promise<void> {
  const partnerId = caller.partner.id;
  const authorId = personOf(caller).id;
  return installation.db.transaction(async (tx) => {
    const ours = and(eq(supportTickets.partnerId, partnerId), eq(supportTickets.id, id));
    const [ticket] = await tx.select().from(supportTickets).where(ours).for("no key update");
    if (!ticket) throw ticketNotFound();
    const status = reply.status === ticket.status ? undefined : reply.status;
    if (!status && !reply.text) return;

    if (status) await tx.update(supportTickets).set({ status }).where(ours);
    await tx
      .insert(supportReplies)
      .values({ ticketId: id, authorId, status, text: reply.text, createdAt: installation.now() });
    if (reply.text)
      await notify(installation, tx, {
        partnerId,
        personId: ticket.raisedById,
        kind: "support_reply",
        by: caller.actor,
      });
    await announce(tx, { partnerId, topic: "support" });
  });
}
