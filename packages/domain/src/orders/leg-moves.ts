import { type LegKind, legKinds } from "../scheduling/leg-kind.ts";
import type { Move } from "./transitions.ts";

/** The move behind each step of a stop. The office dispatches and the driver starts: for a delivery, that is one move. */
export const legMoves = {
  pickup: {
    dispatch: "dispatch_pickup",
    start: "start_pickup",
    complete: "complete_pickup",
    fail: "fail_pickup",
  },
  delivery: {
    dispatch: "dispatch_delivery",
    start: "dispatch_delivery",
    complete: "mark_delivered",
    fail: "fail_delivery",
  },
} as const satisfies Record<LegKind, Record<string, Move>>;

/** The leg on which a move sends someone out, if it does. Nobody leaves without a technician and an address. */
export function departureOf(move: Move): LegKind | undefined {
  return legKinds.find((kind) => move === legMoves[kind].dispatch || move === legMoves[kind].start);
}
