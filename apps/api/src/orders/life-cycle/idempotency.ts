import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { Actor } from "@hamper/domain/people/actor";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { findOrders } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orders } from "../records/tables.ts";

type Fingerprints = { requestKey: string; requestHash: string };

/** A key belongs to its caller. The verification token, the language, the expected price and terms, `separate` and where the customer came from are no part of the comparison. */
export function requestFingerprints(actor: Actor, key: string, request: BookingRequest): Fingerprints {
  const {
    verificationToken,
    locale,
    expectedTotalFils,
    expectedRates,
    expectedTermsVersion,
    separate,
    attribution,
    visit,
    ...compared
  } = request;
  return {
    requestKey: bookingKeyOf(actor, key),
    requestHash: fingerprint(
      JSON.stringify({ ...compared, deliveryAddress: request.deliveryAddress ?? undefined }),
    ),
  };
}

export function bookingKeyOf(actor: Actor, key: string): string {
  return fingerprint(`${"id" in actor ? actor.id : actor.kind} ${key}`);
}

/** The order that this request has already made. */
export async function earlierBooking(
  tx: Database,
  partnerId: string,
  { requestKey, requestHash }: Fingerprints,
): Promise<StoredOrder | undefined> {
  const order = await orderWithKey(tx, partnerId, requestKey);
  if (order && order.requestHash !== requestHash) {
    throw new Refusal("idempotency_mismatch", m.idempotency_mismatch());
  }
  return order;
}

/** The order that a caller booked under this key, whatever the request said. */
export function orderBookedUnder(
  db: Database,
  { partner, actor }: Caller,
  key: string,
): Promise<StoredOrder | undefined> {
  return db.transaction((tx) => orderWithKey(tx, partner.id, bookingKeyOf(actor, key)));
}

/** Waits for a booking with this key that is still running. */
async function orderWithKey(
  tx: Database,
  partnerId: string,
  requestKey: string,
): Promise<StoredOrder | undefined> {
  await lockUntilCommit(tx, requestKey);
  const [order] = await findOrders(tx, partnerId, { where: eq(orders.requestKey, requestKey) });
  return order;
}
