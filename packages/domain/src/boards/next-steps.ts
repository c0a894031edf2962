import { departureOf } from "../orders/leg-moves.ts";
import type { Source } from "../orders/order.ts";
import type { OrderView } from "../orders/order-view.ts";
import { canMove, type Move } from "../orders/transitions.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { nextLeg } from "./boards.ts";

/** What a button does to an order: a move in the life cycle, the choice of a leg's technician or slot, or a handover at the shop. */
export type Step = Move | `assign_${LegKind}` | "reschedule" | "hand_over";

type Subject = Pick<OrderView, "stage" | "flags" | "pickup_leg" | "delivery_leg"> & { source?: Source };

// Where a stage allows several moves, the usual one comes first.
const onward: Move[] = [
  "accept_quote",
  "send_quote",
  "accept",
  "request_quote",
  "dispatch_pickup",
  "start_pickup",
  "dispatch_delivery",
  "complete_pickup",
  "mark_ready",
  "start_cleaning",
  "mark_delivered",
  "confirm_delivery",
];
const setbacks: Move[] = ["fail_pickup", "rework", "fail_delivery", "dispute_delivery", "decline_quote"];

/** The steps open to an order, the usual one first. Where nobody could be sent out, Assign takes Dispatch's place. */
export function nextSteps(order: Subject): Step[] {
  const kind = nextLeg(order.stage);
  const { technician, finished_at, mode } = order[`${kind}_leg`];
  const canLeave = technician !== null;
  const allowed = (move: Move): boolean => canMove(order.stage, move) && (canLeave || !departureOf(move));
  const mayCollect = order.source === "carried_over" && order.stage === "ready" && !canLeave;
  return [
    ...(order.flags.includes("needs_rescheduling") && !finished_at ? ["reschedule" as const] : []),
    ...onward.filter(allowed),
    ...(mayCollect && mode === "counter" ? ["hand_over" as const] : []),
    ...(finished_at ? [] : [`assign_${kind}` as const]),
    ...(mayCollect && mode === "van" ? ["hand_over" as const] : []),
    ...setbacks.filter(allowed),
    ...(["reject", "cancel"] as const).filter(allowed).slice(0, 1),
  ];
}

/** The steps that concern one stop. Until the laundry is collected, a delivery can only be assigned. */
export function stopSteps(order: Subject, leg: LegKind): Step[] {
  if (leg === nextLeg(order.stage)) return nextSteps(order);
  return order[`${leg}_leg`].finished_at ? [] : [`assign_${leg}`];
}
