import { isDeepStrictEqual } from "node:util";
import { act } from "@hamper/domain/orders/act";
import type { Action } from "@hamper/domain/orders/action";
import { earlierState } from "@hamper/domain/orders/earlier-state";
import { eventDetails } from "@hamper/domain/orders/event-details";
import { checkChannelAction } from "@hamper/domain/orders/for-channel";
import { isMove } from "@hamper/domain/orders/moves";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, eq } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { entriesCounted } from "../../identity/partners/price-list.ts";
import { zonedAreas } from "../../identity/partners/zones.ts";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { lockOrder } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orderMoves } from "../records/tables.ts";
import { takePlaces } from "../scheduling/take-places.ts";
import { checkPin } from "./check-pin.ts";
import { checkVersion } from "./check-version.ts";
import { recordChange } from "./record-change.ts";
import { saveOrder } from "./save-order.ts";
import { takeBack } from "./take-back.ts";

/** `moveId` is the event of the move that an action made, if it made one. */
export type ActedOrder = StoredOrder & { moveId: number | null };

type Options = { version?: number; changedBy?: string; at?: Date };

/** An order's contact is about to be edited, which may reach other orders. Nothing is locked yet. */
export const contactChanging = defineEvent<{ partnerId: string; id: string }>("contact changing");

/** Does one thing to one order, in a transaction of its own. */
export function changeOrder(
  installation: Installation,
  caller: Caller,
  id: string,
  action: Action,
  options: Options = {},
): Promise<ActedOrder> {
  const partnerId = caller.partner.id;
  return installation.db.transaction(async (tx) => {
    if (action.action === "edit" && action.customerDetails)
      await publish(installation, tx, contactChanging, { partnerId, id });
    return applyAction(installation, tx, caller, await lockOrder(tx, partnerId, id), action, options);
  });
}

/** Does one thing to an order that the transaction has locked. */
export async function applyAction(
  installation: Installation,
  tx: Database,
  caller: Caller,
  before: StoredOrder,
  action: Action,
  { version, changedBy, at = installation.now() }: Options = {},
): Promise<ActedOrder> {
  const { partner, actor } = caller;
  if (caller.channel) checkChannelAction(action);
  if (action.action === "take_back")
    return { ...(await takeBack(installation, tx, caller, before, action, { version, at })), moveId: null };
  checkVersion(before, version);
  if (action.action === "assign" && action.technicianId)
    await checkTechnician(tx, partner.id, action.technicianId);

  const priceList = await entriesCounted(tx, partner.id, action.action === "itemise" ? action.items : []);
  const areas = dependsOnZone(action) ? await zonedAreas(tx, partner) : [];
  const { order, endedAttempts } = act(before, action, {
    now: at,
    actor,
    settings: partner.settings,
    priceList,
    areas,
  });
  const change = { caller, at, before, note: action.note, changedBy };
  if (isDeepStrictEqual(order, before)) {
    // A note leaves the version alone, so that it never makes a colleague's screen stale.
    if (action.note) await recordChange(installation, tx, { ...change, event: "note", after: before });
    return { ...before, moveId: null };
  }

  const override = action.action === "reschedule" && actor.kind === "person" && action.override === true;
  const pinned = await checkPin(tx, partner.id, order, before);
  const placed = await takePlaces(tx, partner, pinned, { now: at, override, before });
  const after = await saveOrder(installation, tx, before, { order: placed, endedAttempts });
  const happening = { event: action.action, details: eventDetails(action, before, after) };
  const eventId = await recordChange(installation, tx, { ...change, ...happening, after });
  if (!isMove(happening)) return { ...after, moveId: null };
  await insertRows(tx, orderMoves, [{ eventId, earlier: earlierState(before, after) }]);
  return { ...after, moveId: eventId };
}

function dependsOnZone(action: Action): boolean {
  return action.action === "edit"
    ? Boolean(action.address || action.deliveryAddress !== undefined || action.zoneRates)
    : action.action === "reschedule";
}

/** The share lock keeps a deactivation from slipping in before the assignment commits. */
async function checkTechnician(tx: Database, partnerId: string, id: string): Promise<void> {
  const [technician] = await tx
    .select({ active: people.active })
    .from(people)
    .where(and(techniciansOf(partnerId), eq(people.id, id)))
    .for("share");
  if (!technician) throw new Refusal("not_found", m.technician_not_found(), "technicianId");
  if (!technician.active) throw new Refusal("conflict", m.technician_inactive(), "technicianId");
}
