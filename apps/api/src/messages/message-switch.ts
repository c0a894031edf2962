import type { MessageSwitch } from "@hamper/domain/messages/message";
import { mayBeMessaged } from "@hamper/domain/messages/occasions";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { Database } from "../database/database.ts";
import type { Installation } from "../installation.ts";
import { announce } from "../live/announce.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { messageStops } from "./tables.ts";

export async function hasStopped(db: Database, { customerId }: StoredOrder): Promise<boolean> {
  return (await db.$count(messageStops, eq(messageStops.customerId, customerId))) > 0;
}

export async function readMessageSwitch(db: Database, order: StoredOrder): Promise<MessageSwitch> {
  const available = mayBeMessaged(order);
  return { available, stopped: available && (await hasStopped(db, order)) };
}

export async function setMessageSwitch(
  { db, now }: Installation,
  order: StoredOrder,
  stopped: boolean,
): Promise<MessageSwitch> {
  if (!mayBeMessaged(order)) throw new Refusal("status_conflict", m.msg_switch_unavailable());
  const { customerId, partnerId } = order;
  if (stopped) await db.insert(messageStops).values({ customerId, stoppedAt: now() }).onConflictDoNothing();
  else await db.delete(messageStops).where(eq(messageStops.customerId, customerId));
  await announce(db, { partnerId, topic: "messages" });
  return { available: true, stopped };
}
