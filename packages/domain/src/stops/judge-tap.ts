import { act } from "../orders/act.ts";
import type { ForwardAction } from "../orders/action.ts";
import type { Circumstances } from "../orders/circumstances.ts";
import type { Leg } from "../orders/leg.ts";
import { legMoves } from "../orders/leg-moves.ts";
import type { Order } from "../orders/order.ts";
import type { PersonActor } from "../people/actor.ts";
import { Refusal } from "../refusal.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { type Conflict, conflict } from "./claim-cause.ts";
import type { Tap, TapAction } from "./tap.ts";

type NotApplied = { result: "redundant" } | Conflict;
export type Verdict = { result: "applied"; action: ForwardAction } | NotApplied;

type Step = Exclude<TapAction, { kind: "undo" }>;

/** What a tap means for the order as it now is, which may not be how the phone last saw it. */
export function judgeTap(
  order: Order,
  { leg: kind, attempt }: Pick<Tap, "leg" | "attempt">,
  step: Step,
  circumstances: Circumstances & { actor: PersonActor },
): Verdict {
  const leg = order[kind];
  if (order.stage === "cancelled") return conflict("cancelled");
  if (leg.attempt !== attempt) return conflict("moved");
  if (leg.technicianId !== circumstances.actor.id) return conflict("reassigned");
  if (repeats(order, leg, step)) return { result: "redundant" };
  if (leg.outcome) return conflict("finished");

  const action = actionFor(kind, step);
  try {
    act(order, action, circumstances);
    return { result: "applied", action };
  } catch (error) {
    // Refusing a tap that carries money would lose the money.
    if (error instanceof Refusal && (error.code === "status_conflict" || "payment" in step))
      return conflict("refused", error.message);
    throw error;
  }
}

function repeats(order: Order, leg: Leg, step: Step): boolean {
  switch (step.kind) {
    case "start":
      return Boolean(leg.startedAt ?? leg.outcome);
    case "arrive":
      return Boolean(leg.arrivedAt ?? leg.outcome);
    case "complete":
      return (
        leg.outcome !== null && step.bagCount === (leg.bagCount ?? order.pickup.bagCount ?? step.bagCount)
      );
    case "fail":
      return false;
  }
}

function actionFor(leg: LegKind, step: Step): ForwardAction {
  const moves = legMoves[leg];
  switch (step.kind) {
    case "start":
      return { action: moves.start };
    case "arrive":
      return { action: "arrive", leg };
    case "complete":
      return { action: moves.complete, bagCount: step.bagCount, note: step.note };
    case "fail":
      return { action: moves.fail, note: step.note };
  }
}
