import { isDeepStrictEqual } from "node:util";
import { isErased, newEvents, type SeenEvent, type SeenLeg, type Sighting } from "../world/witness.ts";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** All other events are moves. So is an edit of the services or the quote. */
const notMoves =
  `book note edit payment refund credit correct_entry take_back undo set_aside_claim reopen_claim
  remove_card skip_repeat restore_repeat stop_series load_bags`.split(/\s+/);

const columns =
  `services quote items discount lines billed total_fils express same_day_promise agreed_delivery
  approved_fils refused_fils minimum_order_fils delivery_fee_fils free_delivery_above_fils`.split(/\s+/);

/** Claims and pins raise the other flags, and those outlive a take-back. */
const flagsOfMoves = ["needs_rescheduling", "bag_count_differs", "no_longer_offered", "possible_duplicate"];

/** The moves that stand decide an order's stage, stops and bill. Whenever they are the same again, so is the order. */
export const takenBackWhole: Invariant = () => {
  const everDeactivated = new Set<unknown>();

  return async function* ({ exchanges, present }: Evidence): AsyncGenerator<Breach> {
    for (const { sent } of exchanges)
      if (sent.method === "PATCH" && sent.body === '{"active":false}')
        everDeactivated.add(sent.url.split("/").at(-1));

    for (const now of [...exchanges.flatMap(({ seen }) => seen), ...present]) {
      const then = lastWithSameMoves(now);
      if (!then || isErased(now)) continue;
      // A technician who has left gets no stop back, and the order then waits for another.
      const lostDriver = then.legs.some(
        (leg, index) =>
          everDeactivated.has(leg.technician_id) &&
          !leg.started_at &&
          now.legs[index]?.technician_id === null,
      );
      // A new zone is no move, yet it may raise or clear this flag.
      const flags = flagsOfMoves.filter((flag) => flag !== "needs_rescheduling" || !changedZone(now, then));
      const [was, is] = [partsOf(then, flags, lostDriver), partsOf(now, flags, lostDriver)];
      const cause = newEvents(now).some(({ details }) => details.undone)
        ? "A move was taken back"
        : "Nothing moved it";
      for (const part of Object.keys({ ...was, ...is }))
        if (!isDeepStrictEqual(was[part], is[part]))
          yield {
            fault: `${cause}, yet its ${part} is ${JSON.stringify(is[part])}, not ${JSON.stringify(was[part])}`,
            about: now.order.id,
          };
    }
  };
};

function lastWithSameMoves(now: Sighting): Sighting | undefined {
  let then = now.earlier;
  while (then && standingMoves(then.history) !== standingMoves(now.history)) then = then.earlier;
  return then;
}

function changedZone(now: Sighting | undefined, then: Sighting): boolean {
  if (!now || now === then) return false;
  const placesOf = ({ order }: Sighting): unknown => [order.zone, order.delivery_address];
  return !isDeepStrictEqual(placesOf(now), placesOf(then)) || changedZone(now.earlier, then);
}

function standingMoves(history: SeenEvent[]): string {
  const undone = history.map(({ details }) => details.undone?.eventId);
  const isMove = ({ event, details: { edited = [] } }: SeenEvent): boolean =>
    !notMoves.includes(event) || ["services", "quote", "rates"].some((part) => edited.includes(part));
  return history.flatMap((entry) => (isMove(entry) && !undone.includes(entry.id) ? entry.id : [])).join();
}

/** Money decides between delivered and completed. A stop may get another hour within its slot. */
function partsOf({ order, legs }: Sighting, flags: string[], lostDriver: boolean): Record<string, unknown> {
  const stage = String(order.stage).replace("completed", "delivered");
  const stop = ({ hour, ...leg }: SeenLeg): [string, unknown] => [
    `${leg.kind} ${leg.attempt}`,
    lostDriver && !leg.started_at ? { ...leg, technician_id: null, assigned_at: null } : leg,
  ];
  return {
    stage: lostDriver ? stage.replace("pickup_dispatched", "confirmed") : stage,
    flags: order.flags.filter((flag) => flags.includes(flag)),
    "need to return items": stage !== "cancelled" && order.flags.includes("items_to_return"),
    ...Object.fromEntries([...columns.map((column) => [column, order[column]]), ...legs.map(stop)]),
  };
}
