import { sumOf } from "../sum-of.ts";

export const pointsFor = {
  accept: 5,
  job: 20,
  five_stars: 10,
  on_time_pickup: 5,
  on_time_delivery: 5,
  first_responder: 15,
  rating_booster: 50,
  kpi_master: 200,
};
export type Reason = keyof typeof pointsFor;
export const reasons = Object.keys(pointsFor) as Reason[];

/** A line of the ledger. A reversal has negative points. */
export type Award = { reason: Reason; points: number; at: Date };

export function award(reason: Reason, at: Date): Award {
  return { reason, points: pointsFor[reason], at };
}

/** The lines to add, so that what one person was `paid` for one order or quest comes to what they have `earned`. */
export function linesOwed(earned: Award[], paid: Award[], now: Date): Award[] {
  return reasons.flatMap((reason) => {
    const due = earned.find((line) => line.reason === reason);
    const sum = sumOf(paid, (line) => (line.reason === reason ? line.points : 0));
    if (due) return sum > 0 ? [] : due;
    return sum > 0 ? { reason, points: -sum, at: now } : [];
  });
}
