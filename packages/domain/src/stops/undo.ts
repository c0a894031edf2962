import { withDerivedFlags } from "../orders/derived-flags.ts";
import type { Leg } from "../orders/leg.ts";
import type { Order } from "../orders/order.ts";
import { withExpress } from "../pricing/price-bill.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { minuteMs } from "../time/dubai-time.ts";
import { type StopState, stopStateOf } from "./stop.ts";

const undoWindowMs = 5 * minuteMs;

/** All that a tap can change, as it was before. It holds nothing personal. */
export type UndoPoint = Pick<Order, "stage" | "flags" | "express"> & { state: StopState };

export function undoPointOf(order: Order, kind: LegKind): UndoPoint {
  const { stage, flags, express } = order;
  return { stage, flags, express, state: stopStateOf(order, order[kind]) };
}

export function isInUndoWindow(tappedAt: Date, now: Date): boolean {
  return now.getTime() - tappedAt.getTime() < undoWindowMs;
}

/** The order as it was before its last change, a tap on `leg`. After a failure, that is the ended attempt. */
export function undone(order: Order, leg: Leg, { state, express, ...before }: UndoPoint): Order {
  const reopened: Leg = {
    ...leg,
    startedAt: state === "started" || state === "arrived" ? leg.startedAt : null,
    arrivedAt: state === "arrived" ? leg.arrivedAt : null,
    finishedAt: null,
    outcome: null,
    bagCount: null,
  };
  return withDerivedFlags({ ...withExpress(order, express), ...before, [leg.kind]: reopened });
}
