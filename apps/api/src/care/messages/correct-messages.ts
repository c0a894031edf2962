import { mayHaveArrived } from "@hamper/domain/messages/message-status";
import { undoGraceSeconds } from "@hamper/domain/orders/moves";
import { and, eq, gt, inArray, or } from "drizzle-orm";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { customerDraft, queueMessages } from "./queue-messages.ts";
import { messages } from "./tables.ts";

/** When a move is taken back or overruled, its message stays unsent. One that has gone is corrected, by the same channel. */
export async function correctMessages(
  installation: Installation,
  tx: Database,
  { caller: { partner }, before, after: order, overruled, reversed: takenBack }: RecordedChange,
): Promise<void> {
  const reversed = takenBack ?? overruled;
  if (!reversed) return;
  const ofOrder = eq(messages.orderId, order.id);
  const heldSince = new Date(installation.now().getTime() - undoGraceSeconds * 1000);
  const isUnsent = or(
    inArray(messages.status, ["queued", "retrying", "failed"]),
    and(eq(messages.status, "test"), gt(messages.createdAt, heldSince)),
  );
  await tx
    .update(messages)
    .set({ status: "withheld", reason: "outdated", providerCode: null })
    .where(and(ofOrder, eq(messages.eventId, reversed.id), isUnsent));
  // The next attempt to take this number needs a reminder of its own.
  if (order.pickup.attempt !== before?.pickup.attempt)
    await tx
      .update(messages)
      .set({ occasion: null })
      .where(and(ofOrder, gt(messages.occasion, order.pickup.attempt)));

  const all = await tx.select().from(messages).where(ofOrder);
  const told = all.filter(({ eventId, status }) => eventId === reversed.id && mayHaveArrived(status));
  const waiting = all.filter(({ kind, status }) => kind === "correction" && status === "queued");
  const channels = new Set(told.map(({ channel }) => channel));
  for (const { channel } of waiting) channels.delete(channel);
  await queueMessages(
    installation,
    tx,
    [...channels].map((channel) => ({
      ...customerDraft(installation, partner, order, { kind: "correction", channel }),
      bySms: channel === "whatsapp" && channels.has("sms"),
    })),
  );
  await announce(tx, { partnerId: partner.id, topic: "messages" });
}
