import type { Order } from "@hamper/domain/orders/order";
import { Refusal } from "@hamper/domain/refusal";
import { emptiestHour, hasRoom, hoursIn } from "@hamper/domain/scheduling/capacity";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { isSameSlot, windowText } from "@hamper/domain/scheduling/slot";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { and, inArray, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { type Database, lockUntilCommit } from "../../platform/database/database.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { legs } from "../records/tables.ts";
import { hourLoads } from "./hour-loads.ts";

type Options = { now: Date; override: boolean; before?: StoredOrder };

/** Gives each new or moved leg the emptiest hour of its slot, or refuses because the slot is full. */
export async function takePlaces(
  tx: Database,
  { id: partnerId, settings: { stopsPerHour } }: Partner,
  order: Order,
  { now, override, before }: Options,
): Promise<Order> {
  const moved = legKinds.filter((kind) => !before || !isSameSlot(before[kind], order[kind]));
  const toPlace = moved
    .map((kind) => order[kind])
    .filter((leg) => stopsPerHour !== null || hoursIn(leg).length > 1);
  if (toPlace.length === 0) return order;

  if (stopsPerHour !== null) await lockUntilCommit(tx, `diary ${partnerId}`);
  const dates = toPlace.map((leg) => leg.date);
  const notBeingMoved = before && sql`not (${legs.orderId} = ${before.id} and ${inArray(legs.kind, moved)})`;
  const loads = await hourLoads(tx, partnerId, and(inArray(legs.date, dates), notBeingMoved));

  const placed = { ...order };
  for (const leg of toPlace) {
    const place = emptiestHour(leg, loads);
    if (!override && !hasRoom(place, stopsPerHour)) {
      const slot = describeSlot(leg.date, windowText(leg), now);
      throw new Refusal("slot_full", m.slot_full({ slot }), `${leg.kind}Details.time`);
    }
    loads.push({ ...place, stops: 1 });
    placed[leg.kind] = { ...leg, hour: place.hour };
  }
  return placed;
}
