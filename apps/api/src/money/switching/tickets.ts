import { referenceOf } from "@hamper/domain/orders/order";
import { Refusal } from "@hamper/domain/refusal";
import { ticketKey } from "@hamper/domain/switching/ticket";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { lockUntilCommit } from "../../platform/database/database.ts";

/** One partner's entries take turns, so that two at once cannot both find a ticket or a row new. */
export function lockEntries(tx: Database, partnerId: string): Promise<void> {
  return lockUntilCommit(tx, `carried over to ${partnerId}`);
}

/** The `carryKey` for a ticket that no other order has. */
export async function claimTicket(
  tx: Database,
  partnerId: string,
  ticket: string,
  orderId?: string,
): Promise<string | null> {
  if (!ticket) return null;
  const carryKey = ticketKey(ticket);
  await lockEntries(tx, partnerId);
  const [holder] = await tx
    .select({ id: orders.id, number: orders.number })
    .from(orders)
    .where(and(eq(orders.partnerId, partnerId), eq(orders.carryKey, carryKey)));
  if (!holder || holder.id === orderId) return carryKey;
  throw new Refusal(
    "conflict",
    m.switch_ticket_taken({ ticket, reference: referenceOf(holder.number) }),
    "ticket",
  );
}
