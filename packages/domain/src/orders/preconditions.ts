import { m } from "@hamper/messages";
import { Refusal } from "../refusal.ts";
import { legAddress } from "../scheduling/leg-address.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import type { Leg } from "./leg.ts";
import { departureOf } from "./leg-moves.ts";
import type { Order } from "./order.ts";
import { type Stage, type Status, stagesBetween } from "./stages.ts";
import { statusLabels } from "./status-labels.ts";
import { canMove, type Move, nextStatuses } from "./transitions.ts";

export function checkMove(order: Order, move: Move): void {
  if (move === "dispatch_delivery" && stagesBetween("new", "cleaning").includes(order.stage)) {
    throw new Refusal("status_conflict", m.move_not_ready());
  }
  const wasTakenOver =
    move === "dispatch_delivery" && order.stage === "out_for_delivery" && !order.delivery.startedAt;
  if (!canMove(order.stage, move) && !wasTakenOver) throw notAllowed(order.stage);

  const leg = departureOf(move);
  if (leg && !order[leg].technicianId) throw new Refusal("status_conflict", m.move_needs_technician());
  if (leg && !legAddress(order, leg)) throw new Refusal("status_conflict", m.move_needs_address());
}

export function checkStatus(stage: Stage, status: Status): void {
  if (nextStatuses(stage).includes(status)) return;
  if (stage === "cancelled") throw notAllowed(stage);
  const message =
    status === "cancelled"
      ? m.move_after_handover()
      : m.move_backward({ from: statusLabels[stage](), to: statusLabels[status]() });
  throw new Refusal("status_conflict", message, "status");
}

export function openLeg(order: Order, kind: LegKind): Leg {
  if (order.stage === "cancelled") throw notAllowed(order.stage);
  if (order[kind].outcome) throw new Refusal("status_conflict", m.leg_finished());
  return order[kind];
}

export function notAllowed(stage: Stage): Refusal {
  return new Refusal("status_conflict", m.move_not_allowed({ stage: statusLabels[stage]() }));
}
