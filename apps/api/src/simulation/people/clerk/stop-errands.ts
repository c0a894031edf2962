import { raisedFlags } from "@hamper/domain/orders/flags";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { hasReached } from "@hamper/domain/orders/stages";
import type { LegKind } from "@hamper/domain/scheduling/leg-kind";
import type { Errands } from "../screen.ts";
import { hoursSince, hoursUntil } from "../timing.ts";
import { act, type Clerk } from "./clerk.ts";

/** Sending the drivers out. Some of it is done over their heads, while their own taps may be on the way. */
export const stopErrands: Errands<OrderView, Clerk> = {
  reassign: {
    chance: 0.01,
    when: (order) => order[`${legAhead(order)}_leg`].technician !== null && !order.delivery_leg.finished_at,
    run: assign,
  },
  sendOut: {
    chance: 0.05,
    when: (order, me) =>
      order.stage === "ready" &&
      order.delivery_leg.status === "assigned" &&
      hoursUntil(me, order, "delivery") < 6,
    run: (order, me) => act(me, order, { action: "dispatch_delivery" }),
  },
  markPickedUp: {
    chance: 0.1,
    when: ({ stage }) => stage === "pickup_started",
    run: (order, me) => act(me, order, { action: "complete_pickup" }),
  },
  markDelivered: {
    chance: 0.1,
    when: ({ stage }) => stage === "out_for_delivery",
    run: (order, me) => act(me, order, { action: "mark_delivered" }),
  },
  autoAssign: {
    chance: 0.05,
    when: needsDriver,
    run: (order, { api }) =>
      api("POST /api/bulk-actions", {
        body: { action: "assign", targets: [{ id: order.id, version: order.version, leg: legAhead(order) }] },
      }),
  },
  assign: { when: needsDriver, run: assign },
  dispatch: {
    chance: 0.1,
    when: (order, me) => order.stage === "confirmed" && hoursUntil(me, order, "pickup") < 3,
    run: (order, me) => act(me, order, { action: "dispatch_pickup" }),
  },
  confirmDelivery: {
    chance: 0.5,
    when: (order, me) =>
      order.stage === "pending_confirmation" && hoursSince(me, order.delivery_leg.finished_at) > 4,
    run: (order, me) => act(me, order, { action: "confirm_delivery" }),
  },
  clearFlag: {
    when: (order) => flagOf(order) !== undefined,
    run: (order, me) => act(me, order, { action: "clear_flag", flag: flagOf(order) ?? "driver_conflict" }),
  },
};

function legAhead({ pickup_leg }: OrderView): LegKind {
  return pickup_leg.finished_at ? "delivery" : "pickup";
}

function needsDriver(order: OrderView, me: Clerk): boolean {
  const leg = legAhead(order);
  const isNear = hoursUntil(me, order, leg) < (me.plan.habits.assignsWithinHours ?? Number.POSITIVE_INFINITY);
  const { status, mode } = order[`${leg}_leg`];
  return hasReached(order.stage, "confirmed") && status === "pending" && mode === "van" && isNear;
}

function assign(order: OrderView, me: Clerk): Promise<unknown> {
  return act(me, order, {
    action: "assign",
    leg: legAhead(order),
    technicianId: me.random.pick(me.driverIds),
  });
}

/** A driver's conflict is settled by deciding their claim. */
function flagOf({ flags }: OrderView): (typeof raisedFlags)[number] | undefined {
  return raisedFlags.find((flag) => flag !== "driver_conflict" && flags.includes(flag));
}
