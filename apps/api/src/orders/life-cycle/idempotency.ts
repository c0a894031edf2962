import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { Actor } from "@hamper/domain/people/actor";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { findOrders } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orders } from "../records/tables.ts";

type Fingerprints = { requestKey: string; requestHash: string };

/** A key belongs to its caller. The verification token, the language and the expected price are no part of the comparison. */
export function requestFingerprints(actor: Actor, key: string, request: BookingRequest): Fingerprints {
  const { verificationToken, locale, expectedTotalFils, expectedRates, ...compared } = request;
  return {
    requestKey: bookingKeyOf(actor, key),
    requestHash: fingerprint(JSON.stringify(compared)),
  };
}

export function bookingKeyOf(actor: Actor, key: string): string {
  return fingerprint(`${"id" in actor ? actor.id : actor.kind} ${key}`);
}

/** The order that this request has already made. A repeat waits for an original that is still running. */
export async function earlierBooking(
  tx: Database,
  partnerId: string,
  { requestKey, requestHash }: Fingerprints,
): Promise<StoredOrder | undefined> {
  await lockUntilCommit(tx, requestKey);
  const [order] = await findOrders(tx, partnerId, { where: eq(orders.requestKey, requestKey) });
  if (order && order.requestHash !== requestHash) {
    throw new Refusal("idempotency_mismatch", m.idempotency_mismatch());
  }
  return order;
}
