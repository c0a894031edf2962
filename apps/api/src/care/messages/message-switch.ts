import { isToldByChannel } from "@hamper/domain/channels/channel";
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
import { channelMessageStops, messageStops } from "./tables.ts";
import { readOptIn } from "./whatsapp-opt-in.ts";

/** A customer who has stopped the laundry's messages hears nothing of a channel's orders either. */
export async function hasStopped(db: Database, order: StoredOrder): Promise<boolean> {
  if (order.channelId && (await isSwitchedOff(db, order))) return true;
  return isSwitchedOff(db, { ...order, channelId: null });
}

export async function hasStoppedHere(db: Database, order: StoredOrder): Promise<boolean> {
  return (await db.$count(stopsOf(order), askedOn(order))) > 0;
}

/** Whoever was sent an order's link at the wrong email did not speak for its customer. */
export async function resumeMessages(
  _installation: Installation,
  tx: Database,
  { before, after }: RecordedChange,
): Promise<void> {
  if (before && isEmailCorrected(before.contact, after.contact))
    await tx.delete(stopsOf(after)).where(askedOn(after));
}

export async function readMessageSwitch(
  installation: Installation,
  partner: Partner,
  order: StoredOrder,
): Promise<MessageSwitch> {
  if (!mayBeMessaged(order) || isToldByChannel(order)) return { available: false, stopped: false };
  const { offered, optedIn } = await readOptIn(installation, partner, order);
  const stopped = await isSwitchedOff(installation.db, order);
  return { available: true, stopped, ...((offered || optedIn) && { whatsapp: { optedIn } }) };
}

export async function setMessageSwitch(
  { db, now }: Installation,
  order: StoredOrder,
  stopped: boolean,
): Promise<void> {
  if (!mayBeMessaged(order)) throw new Refusal("status_conflict", m.msg_switch_unavailable());
  const { id: orderId, customerId, channelId, partnerId } = order;
  const stop = { customerId, channelId, orderId, stoppedAt: now() };
  if (stopped) await db.insert(stopsOf(order)).values(stop).onConflictDoNothing();
  else await db.delete(stopsOf(order)).where(switchOf(order));
  await announce(db, { partnerId, topic: "messages" });
}

async function isSwitchedOff(db: Database, order: StoredOrder): Promise<boolean> {
  return (await db.$count(stopsOf(order), switchOf(order))) > 0;
}

function stopsOf({ channelId }: StoredOrder): typeof messageStops | typeof channelMessageStops {
  return channelId ? channelMessageStops : messageStops;
}

/** The row behind the switch on this order's page. */
function switchOf(order: StoredOrder): SQL | undefined {
  const inChannel = order.channelId ? eq(channelMessageStops.channelId, order.channelId) : undefined;
  return and(eq(stopsOf(order).customerId, order.customerId), inChannel);
}

function askedOn(order: StoredOrder): SQL | undefined {
  return and(switchOf(order), eq(stopsOf(order).orderId, order.id));
}
