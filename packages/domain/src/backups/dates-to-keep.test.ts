import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../time/dubai-time.ts";
import { datesToKeep } from "./dates-to-keep.ts";

/** Prunes after each day's backup, as the job does. */
function keptAfter(dates) {
  let kept = [];
  for (const date of dates) kept = [...datesToKeep([...kept, date])].sort();
  return kept;
}

test("after a year, a week of days, five Mondays and six firsts of the month are kept", () => {
  const year = Array.from({ length: 365 }, (_, day) => addDays("2027-01-01", day));

  expect(keptAfter(year).map((date) => date.slice(5))).toEqual([
    ...["07-01", "08-01", "09-01", "10-01", "11-01", "11-29", "12-01", "12-06", "12-13", "12-20"],
    ...["12-25", "12-26", "12-27", "12-28", "12-29", "12-30", "12-31"],
  ]);
});

test("whatever days the machine was on, the newest seven stay, and pruning daily loses nothing that would be kept", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(400), { maxLength: 80 }), (offsets) => {
      const dates = offsets.map((day) => addDays("2027-01-01", day)).sort();
      const kept = keptAfter(dates);

      expect(kept).toEqual([...datesToKeep(dates)].sort());
      expect(kept.slice(-7)).toEqual(dates.slice(-7));
      expect(kept.length).toBeLessThanOrEqual(18);
    }),
    { seed: 1 },
  );
});
