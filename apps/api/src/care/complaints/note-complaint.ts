import { type Caller, personOf } from "../../identity/access/caller.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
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
