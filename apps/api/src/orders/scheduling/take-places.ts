import { isLegOverdue, type Leg } from "@hamper/domain/orders/leg";
import type { Order } from "@hamper/domain/orders/order";
import { Refusal } from "@hamper/domain/refusal";
import { emptiestHour, type HourLoad, hasRoom, hoursIn, loadAt } from "@hamper/domain/scheduling/capacity";
import { type LegKind, legKinds } from "@hamper/domain/scheduling/leg-kind";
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
export function takePlaces(tx: Database, partner: Partner, order: Order, options: Options): Promise<Order> {
  const { before } = options;
  const moved = legKinds.filter((kind) => !before || !isSameSlot(before[kind], order[kind]));
  return place(tx, partner, order, moved, { ...options, choose: emptiestHour });
}

/** After a take-back, a leg that had given up its place has its old hour again, or else another in its slot. */
export async function retakePlaces(
  tx: Database,
  partner: Partner,
  order: Order,
  options: Required<Options>,
): Promise<Order> {
  const { stopsPerHour } = partner.settings;
  const { before, now } = options;
  const hadLeft = (kind: LegKind): boolean =>
    before[kind].outcome === "cancelled" || !isSameSlot(before[kind], order[kind]);
  const back = legKinds.filter(
    (kind) => hadLeft(kind) && !order[kind].outcome && !isLegOverdue(order[kind], now),
  );
  const choose = (leg: Leg, loads: HourLoad[]): HourLoad => {
    const [own, emptiest] = [loadAt(leg.date, leg.hour, loads), emptiestHour(leg, loads)];
    return hasRoom(own, stopsPerHour) || !hasRoom(emptiest, stopsPerHour) ? own : emptiest;
  };
  return stopsPerHour === null ? order : place(tx, partner, order, back, { ...options, choose });
}

async function place(
  tx: Database,
  { id: partnerId, settings: { stopsPerHour } }: Partner,
  order: Order,
  moved: LegKind[],
  { now, override, before, choose }: Options & { choose: (leg: Leg, loads: HourLoad[]) => HourLoad },
): Promise<Order> {
  const toPlace = moved
    .map((kind) => order[kind])
    .filter((leg) => !leg.carriedOver)
    .filter((leg) => stopsPerHour !== null || hoursIn(leg).length > 1);
  if (toPlace.length === 0) return order;

  if (stopsPerHour !== null) await lockUntilCommit(tx, `diary ${partnerId}`);
  const dates = toPlace.map((leg) => leg.date);
  const notBeingMoved = before && sql`not (${legs.orderId} = ${before.id} and ${inArray(legs.kind, moved)})`;
  const loads = await hourLoads(tx, partnerId, and(inArray(legs.date, dates), notBeingMoved));

  const placed = { ...order };
  for (const leg of toPlace) {
    const load = choose(leg, loads);
    if (!override && !hasRoom(load, stopsPerHour)) {
      const slot = describeSlot(leg.date, windowText(leg), now, leg.evening);
      throw new Refusal("slot_full", m.slot_full({ slot }), `${leg.kind}Details.time`);
    }
    loads.push({ ...load, stops: 1 });
    placed[leg.kind] = { ...leg, hour: load.hour };
  }
  return placed;
}
