import type { LegKind } from "../scheduling/leg-kind.ts";
import { withCompletion } from "./completion.ts";
import { withDerivedFlags } from "./derived-flags.ts";
import { type Flag, raisedFlags } from "./flags.ts";
import type { Leg } from "./leg.ts";
import type { Order } from "./order.ts";

/** What becomes of each part of an order when a move is taken back. */
const parts = {
  stage: "restored",
  pickup: "restored",
  delivery: "restored",
  agreedDelivery: "restored",
  services: "restored",
  items: "restored",
  quote: "restored",
  discount: "restored",
  lines: "restored",
  billed: "restored",
  express: "restored",
  expressPercent: "restored",
  sameDayPromise: "restored",
  sameDay: "restored",
  tipPercent: "restored",
  deliveryFeeFils: "restored",
  freeDeliveryAboveFils: "restored",
  minimumOrderFils: "restored",
  askAboveFils: "restored",
  approvedFils: "restored",
  refusedFils: "restored",
  // Something else may have raised a flag since, so only the move's own are reversed.
  flags: "reversed",
  paidFils: "kept",
  creditedFils: "kept",
  openingFils: "kept",
  ticket: "kept",
  contact: "kept",
  address: "kept",
  deliveryAddress: "kept",
  zone: "kept",
  priority: "kept",
  verified: "kept",
  practice: "kept",
  locale: "kept",
  flow: "kept",
  source: "kept",
  frequency: "kept",
} as const satisfies Record<keyof Order, "restored" | "reversed" | "kept">;

type Restored = {
  [Part in keyof Order]-?: (typeof parts)[Part] extends "restored" ? Part : never;
}[keyof Order];
const restoredParts = Object.keys(parts).filter(
  (part) => parts[part as keyof Order] === "restored",
) as Restored[];

/** What a move changed, as it was before. It is stored as JSON, where a leg's times are text. */
export type EarlierState = {
  was: Partial<Pick<Order, Restored>>;
  raised: Flag[];
  cleared: Flag[];
  /** Attempts that had ended, and that the move rewrote or removed. */
  attempts?: Leg[];
};

export function earlierState(before: Order, after: Order): EarlierState {
  const changed = restoredParts.filter(
    (part) => JSON.stringify(before[part]) !== JSON.stringify(after[part]),
  );
  const onlyOn = (one: Order, other: Order): Flag[] =>
    raisedFlags.filter((flag) => one.flags.includes(flag) && !other.flags.includes(flag));
  return {
    was: Object.fromEntries(changed.map((part) => [part, before[part]])),
    raised: onlyOn(after, before),
    cleared: onlyOn(before, after),
  };
}

/** The order as it was before its latest move, but for the money and the corrections that came since. */
export function restored(order: Order, { was, raised, cleared }: EarlierState): Order {
  const leg = (kind: LegKind): Leg => (was[kind] ? withDates(was[kind]) : order[kind]);
  const flags = [...order.flags.filter((flag) => !raised.includes(flag)), ...cleared];
  const earlier = { ...order, ...was, pickup: leg("pickup"), delivery: leg("delivery"), flags };
  return withDerivedFlags(withCompletion(order, earlier));
}

export function withDates(leg: Leg): Leg {
  const { assignedAt, startedAt, arrivedAt, finishedAt } = leg;
  return {
    ...leg,
    // A move of an earlier release does not say.
    carriedOver: leg.carriedOver === true,
    assignedAt: assignedAt && new Date(assignedAt),
    startedAt: startedAt && new Date(startedAt),
    arrivedAt: arrivedAt && new Date(arrivedAt),
    finishedAt: finishedAt && new Date(finishedAt),
  };
}
