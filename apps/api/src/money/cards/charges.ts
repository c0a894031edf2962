import type { ChargeKind } from "@hamper/domain/cards/card";
import { payableFils } from "@hamper/domain/cards/charging";
import { isLive } from "@hamper/domain/cards/stripe-keys";
import type { EntryMark } from "@hamper/domain/payments/payment";
import { and, eq, isNull, sql } from "drizzle-orm";
import { lockOrder } from "../../orders/records/find-orders.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";
import type { StripeConnection } from "./stripe-connection.ts";
import { type Charge, cardCharges } from "./tables.ts";

export const isOpen = sql`${cardCharges.status} = 'open'`;

/** A saved card is tried once by itself. Trying it again is for a person to ask. */
export function wasTried(charges: Charge[]): boolean {
  return charges.some(
    ({ kind, status }) => status === "paid" || (kind === "saved_card" && status !== "withdrawn"),
  );
}

export function markOf({ test }: Charge): EntryMark | undefined {
  return test ? "test" : undefined;
}

export function chargeById(db: Database, id: string): Promise<Charge> {
  return db.select().from(cardCharges).where(eq(cardCharges.id, id)).then(onlyRow);
}

export async function partnersCharge(db: Database, partnerId: string, id: string): Promise<Charge> {
  const [charge] = await db
    .select()
    .from(cardCharges)
    .where(and(eq(cardCharges.partnerId, partnerId), eq(cardCharges.id, id)));
  if (!charge) throw nothingHere();
  return charge;
}

/** Oldest first. */
export function chargesOf(db: Database, orderId: string): Promise<Charge[]> {
  return db.select().from(cardCharges).where(eq(cardCharges.orderId, orderId)).orderBy(cardCharges.position);
}

export async function openChargeOf(db: Database, orderId: string): Promise<Charge | undefined> {
  const [open] = await db
    .select()
    .from(cardCharges)
    .where(and(isOpen, eq(cardCharges.orderId, orderId)));
  return open;
}

/** The order's open charge; or else a new one for its balance, if that is wanted as things stand under the lock. */
export function openCharge(
  { db, now, partner, account }: StripeConnection,
  orderId: string,
  kind: ChargeKind,
  isWanted: (order: StoredOrder, earlier: Charge[], tx: Database) => Promise<boolean> = async () => true,
): Promise<Charge | undefined> {
  return db.transaction(async (tx) => {
    const order = await lockOrder(tx, partner.id, orderId);
    const earlier = await chargesOf(tx, orderId);
    const open = earlier.find(({ status }) => status === "open");
    const amountFils = payableFils(order);
    if (open || amountFils === 0 || !(await isWanted(order, earlier, tx))) return open;
    const test = !isLive(account.publishableKey);
    return tx
      .insert(cardCharges)
      .values({ partnerId: partner.id, orderId, kind, amountFils, test, status: "open", createdAt: now() })
      .returning()
      .then(onlyRow);
  });
}

/**
 * Stores the first of Stripe's objects to be made for a charge that is still open. Any other, made in a race or
 * after a lost answer, is never confirmed or shown to anyone, so it can take no money.
 */
export async function bindCharge(
  db: Database,
  { id }: Charge,
  stripeId: string,
  amountFils?: number,
): Promise<Charge> {
  await db
    .update(cardCharges)
    .set({ stripeId, amountFils })
    .where(and(eq(cardCharges.id, id), isOpen, isNull(cardCharges.stripeId)));
  return chargeById(db, id);
}
