import type { LegKind } from "../scheduling/leg-kind.ts";
import { describeSlot } from "../time/describe-time.ts";
import type { OrderView } from "./order-view.ts";

type Shown = Pick<OrderView, `${LegKind}_${"date" | "time" | "evening"}`>;

/** A leg's slot, from an order as the API shows it. */
export function shownSlot(order: Shown, kind: LegKind): { date: string; time: string; evening?: string } {
  return {
    date: order[`${kind}_date`],
    time: order[`${kind}_time`],
    evening: order[`${kind}_evening`] ?? undefined,
  };
}

export function describeShownSlot(order: Shown, kind: LegKind, now: Date): string {
  const { date, time, evening } = shownSlot(order, kind);
  return describeSlot(date, time, now, evening);
}
