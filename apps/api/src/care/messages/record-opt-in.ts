import { mayBeMessaged } from "@hamper/domain/messages/occasions";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { customers } from "../../customers/profiles/tables.ts";
import type { Caller } from "../../identity/access/caller.ts";
import { actorColumns } from "../../identity/people/actor-columns.ts";
import type { RecordedChange } from "../../orders/life-cycle/record-change.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { whatsappOptIns as optIns } from "./tables.ts";
import { hasOptedIn } from "./whatsapp-opt-in.ts";

type Answer = { caller: Caller; order: StoredOrder; optedIn: boolean; at: Date };

/** Gives or withdraws the opt-in of an order's phone number. The same answer again records nothing. */
export function setOptIn(
  { db, now }: Installation,
  caller: Caller,
  order: StoredOrder,
  optedIn: boolean,
): Promise<void> {
  if (!mayBeMessaged(order)) throw new Refusal("status_conflict", m.msg_switch_unavailable());
  return db.transaction(async (tx) => {
    await tx.select().from(customers).where(eq(customers.id, order.customerId)).for("no key update");
    await recordAnswer(tx, { caller, order, optedIn, at: now() });
  });
}

/** Anyone can type anyone's number, so what an Unverified booking says counts only once staff accept it. */
export async function optInOfChange(tx: Database, change: RecordedChange): Promise<void> {
  const { caller, before, after: order, at, details: { whatsappOptIn: optedIn } = {} } = change;
  if (optedIn !== undefined) await recordAnswer(tx, { caller, order, optedIn, at });
  const pending = !mayBeMessaged(order);
  // A cancellation leaves the answer standing. An acceptance that is taken back does not.
  if (before && mayBeMessaged(before) === pending && (!pending || change.reversed))
    await tx
      .update(optIns)
      .set({ pending })
      .where(and(eq(optIns.customerId, order.customerId), eq(optIns.orderId, order.id)));
}

async function recordAnswer(tx: Database, { caller, order, optedIn, at }: Answer): Promise<void> {
  if ((await hasOptedIn(tx, order)) === optedIn) return;
  const { partnerId, customerId, id: orderId } = order;
  await tx.insert(optIns).values({
    ...{ customerId, orderId, optedIn, at },
    businessName: caller.partner.settings.name,
    pending: !mayBeMessaged(order),
    ...actorColumns(caller.actor),
  });
  await announce(tx, { partnerId, topic: "messages" });
}
