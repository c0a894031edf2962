import { type Caller, personOf } from "../http/caller.ts";
import type { Installation } from "../installation.ts";
import { announce } from "../live/announce.ts";
import { lockComplaint } from "./lock-complaint.ts";
import { complaintNotes } from "./tables.ts";

export function noteComplaint(
  { db, now }: Installation,
  caller: Caller,
  id: string,
  text: string,
): Promise<void> {
  const authorId = personOf(caller).id;
  return db.transaction(async (tx) => {
    const { partnerId, orderId } = await lockComplaint(tx, caller.partner.id, id);
    await tx.insert(complaintNotes).values({ complaintId: id, authorId, text, createdAt: now() });
    await announce(tx, { partnerId, topic: "complaints", orderId });
  });
}
