import type { ActionOf } from "@hamper/domain/orders/action";
import { checkTakeBack } from "@hamper/domain/orders/check-take-back";
import { isTakenBack, latestMove } from "@hamper/domain/orders/moves";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { type Caller, lacksScope } from "../../identity/access/caller.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { eventsOf } from "../records/order-events.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { checkVersion } from "./check-version.ts";
import { moveToReverse, reverseMove } from "./reverse-move.ts";

/** The action `take_back`, on an order that the transaction has locked. A move named twice is reversed once. */
export async function takeBack(
  installation: Installation,
  tx: Database,
  caller: Caller,
  order: StoredOrder,
  { eventId, note, override }: ActionOf<"take_back">,
  { version, at }: { version?: number; at: Date },
): Promise<StoredOrder> {
  const history = await eventsOf(tx, order);
  if (eventId !== undefined && isTakenBack(eventId, history)) return order;
  checkVersion(order, version);

  const { actor } = caller;
  const move = moveToReverse(history, eventId ?? latestMove(history)?.id);
  checkTakeBack(order, move, { actor, now: at, note });
  // It may withdraw an invoice.
  if (isHandedOver(order.stage) && lacksScope(caller, "refunds:write"))
    throw new Refusal("forbidden", m.take_back_needs_scope());

  return reverseMove(installation, tx, caller, order, {
    eventId: move.id,
    event: "take_back",
    at,
    note,
    override: actor.kind === "person" && override,
  });
}
