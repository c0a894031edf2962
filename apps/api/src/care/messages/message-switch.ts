import { isEmailCorrected } from "@hamper/domain/customers/correction";
import type { MessageSwitch } from "@hamper/domain/messages/message";
import { mayBeMessaged } from "@hamper/domain/messages/occasions";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq, type SQL } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { messageStops } from "./tables.ts";
import { readOptIn } from "./whatsapp-opt-in.ts";

export async function hasStopped(db: Database, { customerId }: StoredOrder): Promise<boolean> {
  return (await db.$count(messageStops, eq(messageStops.customerId, customerId))) > 0;
}

export async function hasStoppedHere(db: Database, order: StoredOrder): Promise<boolean> {
  return (await db.$count(messageStops, askedOn(order))) > 0;
}

/** Whoever was sent an order's link at the wrong email did not speak for its customer. */
export async function resumeMessages(
  _installation: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (before && isEmailCorrected(before.contact, after.contact))
    await tx.delete(messageStops).where(askedOn(after));
}

function askedOn({ id, customerId }: StoredOrder): SQL | undefined {
  return and(eq(messageStops.customerId, customerId), eq(messageStops.orderId, id));
}

export async function readMessageSwitch(
  installation: Installation,
  partner: Partner,
  order: StoredOrder,
): Promise<MessageSwitch> {
  if (!mayBeMessaged(order)) return { available: false, stopped: false };
  const { offered, optedIn } = await readOptIn(installation, partner, order);
  const stopped = await hasStopped(installation.db, order);
  return { available: true, stopped, ...((offered || optedIn) && { whatsapp: { optedIn } }) };
}

export async function setMessageSwitch(
  { db, now }: Installation,
  order: StoredOrder,
  stopped: boolean,
): Promise<void> {
  if (!mayBeMessaged(order)) throw new Refusal("status_conflict", m.msg_switch_unavailable());
  const { id: orderId, customerId, partnerId } = order;
  if (stopped)
    await db.insert(messageStops).values({ customerId, orderId, stoppedAt: now() }).onConflictDoNothing();
  else await db.delete(messageStops).where(eq(messageStops.customerId, customerId));
  await announce(db, { partnerId, topic: "messages" });
}
