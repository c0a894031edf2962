import { Refusal } from "@hamper/domain/refusal";
import { claimStatusLabels } from "@hamper/domain/stops/claim";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";
import { type ClaimRow, claims } from "../stops/tables.ts";

/** A claim is guarded by its order's lock, which the taps that join it take too. */
export async function lockClaim(
  tx: Database,
  partnerId: string,
  id: string,
): Promise<{ claim: ClaimRow; order: StoredOrder | null }> {
  const isIt = and(eq(claims.partnerId, partnerId), eq(claims.id, id));
  const [found] = await tx.select({ orderId: claims.orderId }).from(claims).where(isIt);
  if (!found) throw nothingHere();
  const order = found.orderId ? await lockOrder(tx, partnerId, found.orderId) : null;
  if (!order) await lockUntilCommit(tx, `claims ${partnerId}`);
  return { order, claim: await tx.select().from(claims).where(isIt).then(onlyRow) };
}

export function checkOpen({ status }: ClaimRow): void {
  if (status !== "open")
    throw new Refusal("conflict", m.claims_decided({ status: claimStatusLabels[status]() }));
}
