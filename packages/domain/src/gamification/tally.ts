import type { IsoDate } from "../time/dubai-time.ts";
import { type Period, periodOf, spans } from "./periods.ts";

/** Everything that is counted about a person. Each is a plain sum, so an order's share can be taken out again. */
export const emptyTally = {
  points: 0,
  accepted: 0,
  cancelled: 0,
  promptQuotes: 0,
  jobs: 0,
  onTimeJobs: 0,
  rescheduledJobs: 0,
  jobsWithComplaint: 0,
  /** On time, with no complaint and no rating under 4. */
  perfectJobs: 0,
  closedInAnHour: 0,
  closedInADay: 0,
  legs: 0,
  legsAssignedInTime: 0,
  legsRecordedByTechnician: 0,
  deliveries: 0,
  deliveriesMarkedByTechnician: 0,
  ratings: 0,
  stars: 0,
  fiveStarRatings: 0,
};
export type Tally = typeof emptyTally;

/** Counts that belong to one day. */
export type DayCounts = { date: IsoDate; counts: Partial<Tally> };

/** One person's tallies. A period in which they did nothing is absent. */
export type Tallies = Partial<Record<Period | "ever", Tally>>;

export function tallyIn(tallies: Tallies, period: Period | "ever"): Tally {
  return { ...emptyTally, ...tallies[period] };
}

export function periodsOf({ date }: DayCounts): Period[] {
  return spans.map((span) => periodOf(span, date));
}

/** The tallies with these days' counts added or, with a sign of -1, taken out. */
export function withDayCounts(tallies: Tallies, dayCounts: DayCounts[], sign: 1 | -1 = 1): Tallies {
  const result = { ...tallies };
  for (const day of dayCounts) {
    for (const period of ["ever", ...periodsOf(day)] as const) {
      const tally = tallyIn(result, period);
      for (const [name, count] of Object.entries(day.counts)) tally[name as keyof Tally] += sign * count;
      result[period] = tally;
    }
  }
  return result;
}

export function averageRating({ stars, ratings }: Tally): number | null {
  return ratings > 0 ? stars / ratings : null;
}

/** Assignment Rate, App Usage and Booking Closed by Technicians are all 100%. A rate of nothing is not. */
export function hasFullRates(tally: Tally): boolean {
  return (
    tally.deliveries > 0 &&
    tally.legsAssignedInTime === tally.legs &&
    tally.legsRecordedByTechnician === tally.legs &&
    tally.deliveriesMarkedByTechnician === tally.deliveries
  );
}
