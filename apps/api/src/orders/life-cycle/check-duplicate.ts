import { isSameWork, justBookedMs } from "@hamper/domain/orders/duplicates";
import { withFlag } from "@hamper/domain/orders/flags";
import type { Order } from "@hamper/domain/orders/order";
import { emptiestHour, hasRoom } from "@hamper/domain/scheduling/capacity";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
import { isSameSlot, type Slot, slotStart } from "@hamper/domain/scheduling/slot";
import { earliestPickup } from "@hamper/domain/scheduling/turnaround";
import { and, eq, gte, inArray, ne, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import type { Database } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { deliveries, joinDelivery, joinPickup, pickups } from "../records/find-orders.ts";
import { legs, orders } from "../records/tables.ts";
import { hourLoads } from "../scheduling/hour-loads.ts";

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
      services: orders.services,
      items: orders.items,
      address: orders.address,
      deliveryAddress: orders.deliveryAddress,
      frequency: orders.frequency,
      contact: orders.contact,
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
  partner: Partner,
  order: Order,
  { customerId, separate, now }: { customerId: string; separate?: boolean; now: Date },
): Promise<Order> {
  if (separate) return order;
  const since = new Date(now.getTime() - justBookedMs).toISOString();
  const justBooked = await selectJustBooked(tx, { customerId, since });
  const twins = justBooked.filter((other) => legKinds.every((kind) => isSameSlot(other[kind], order[kind])));
  // A form that says nothing of `separate` may not know `alreadyBooked`, and would lose what differs without a word.
  const original =
    order.verified && twins.find((twin) => twin.verified && (separate === false || isSameWork(twin, order)));
  if (original) throw new AlreadyBooked(original.id);
  const mayRepeat = twins.length > 0 || (await hasSlotGone(tx, partner, justBooked, now));
  return mayRepeat ? withFlag(order, "possible_duplicate") : order;
}

/** Then a repeat cannot have the same slots. Often it was the first order that filled them. */
async function hasSlotGone(
  tx: Database,
  { id, settings: { stopsPerHour } }: Partner,
  booked: Record<LegKind, Slot>[],
  now: Date,
): Promise<boolean> {
  if (booked.some(({ pickup }) => slotStart(pickup) < earliestPickup(now))) return true;
  if (booked.length === 0 || stopsPerHour === null) return false;
  const slots = booked.flatMap(({ pickup, delivery }) => [pickup, delivery]);
  const dates = slots.map(({ date }) => date);
  const loads = await hourLoads(tx, id, inArray(legs.date, dates));
  return slots.some((slot) => !hasRoom(emptiestHour(slot, loads), stopsPerHour));
}

type SlotColumn = Exclude<keyof Slot, "evening">;

function slotIn<Leg extends Record<SlotColumn, unknown>>({
  date,
  startMinute,
  endMinute,
}: Leg): Pick<Leg, SlotColumn> {
  return { date, startMinute, endMinute };
}
