import { justBookedMs } from "@hamper/domain/orders/duplicates";
import { withFlag } from "@hamper/domain/orders/flags";
import type { Order } from "@hamper/domain/orders/order";
import { isSameSlot, type Slot } from "@hamper/domain/scheduling/slot";
import { and, eq, gte, ne, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { deliveries, joinDelivery, joinPickup, pickups } from "../records/find-orders.ts";
import { orders } from "../records/tables.ts";

/** Thrown so that the transaction keeps nothing, and the verification token stays good for a retry. */
export class AlreadyBooked extends Error {
  constructor(readonly orderId: string) {
    super("This phone has just booked these slots");
  }
}

const selectJustBooked = prepared((db) =>
  db
    .select({
      id: orders.id,
      verified: orders.verified,
      pickup: slotIn(pickups),
      delivery: slotIn(deliveries),
    })
    .from(orders)
    .innerJoin(pickups, joinPickup)
    .innerJoin(deliveries, joinDelivery)
    .where(
      and(
        eq(orders.customerId, sql.placeholder("customerId")),
        gte(orders.createdAt, sql.placeholder("since")),
        eq(orders.source, "online"),
        ne(orders.stage, "cancelled"),
      ),
    ),
);

/**
 * Catches a customer's repeat whose browser kept no key. Their row must be locked, so that two at once take turns.
 * Anyone can book under any number, so one order stands for another only if both are verified. Else the office decides.
 */
export async function checkDuplicate(
  tx: Database,
  customerId: string,
  order: Order,
  now: Date,
): Promise<Order> {
  const since = new Date(now.getTime() - justBookedMs).toISOString();
  const twins = (await selectJustBooked(tx, { customerId, since })).filter(
    ({ pickup, delivery }) => isSameSlot(pickup, order.pickup) && isSameSlot(delivery, order.delivery),
  );
  const original = order.verified && twins.find(({ verified }) => verified);
  if (original) throw new AlreadyBooked(original.id);
  return twins.length > 0 ? withFlag(order, "possible_duplicate") : order;
}

function slotIn<Leg extends Record<keyof Slot, unknown>>({
  date,
  startMinute,
  endMinute,
}: Leg): Pick<Leg, keyof Slot> {
  return { date, startMinute, endMinute };
}
