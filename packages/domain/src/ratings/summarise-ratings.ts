import { sumOf } from "../sum-of.ts";
import type { RatingSummary } from "./rating.ts";
import { starLevels } from "./stars.ts";

/** The average and each level's share, from the number of ratings at each level that has any. */
export function summariseRatings(tallies: { stars: number; count: number }[]): RatingSummary {
  const total = sumOf(tallies, ({ count }) => count);
  const starSum = sumOf(tallies, ({ stars, count }) => stars * count);
  return {
    count: total,
    average: total > 0 ? starSum / total : null,
    levels: starLevels.map((stars) => {
      const count = tallies.find((tally) => tally.stars === stars)?.count ?? 0;
      return { stars, count, percent: count > 0 ? Math.round((count * 100) / total) : 0 };
    }),
  };
}
