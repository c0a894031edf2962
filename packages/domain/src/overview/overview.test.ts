import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../time/dubai-time.ts";
import { daysOf, periodBefore, periodsCovering, readPeriod } from "./period.ts";
import { complaintRate, percentChange, ratingsOf, technicianRate } from "./rates.ts";
import { addTallies } from "./tally.ts";

const tally = (parts) => addTallies([parts]);

test.each([
  [{}, "2027-03-01", "2027-03-10"],
  [{ from: "2027-01-15" }, "2027-01-15", "2027-03-10"],
  [{ to: "2027-02-14" }, "2027-02-01", "2027-02-14"],
  [{ from: "2027-04-01" }, "2027-04-01", "2027-04-01"],
  [{ from: "2024-01-01", to: "2024-12-31" }, "2024-01-01", "2024-12-31"],
])("on 10 March, %j is the period from %s to %s", (query, from, to) => {
  expect(readPeriod(query, "2027-03-10")).toEqual({ from, to });
});

test("a period is compared with as many days just before it", () => {
  expect(periodBefore({ from: "2027-03-01", to: "2027-03-10" })).toEqual({
    from: "2027-02-19",
    to: "2027-02-28",
  });
});

test("any days are covered exactly, by periods that do not touch", () => {
  fc.assert(
    fc.property(fc.subarray(daysOf({ from: "2027-02-20", to: "2027-03-10" })), (days) => {
      const periods = periodsCovering(days);
      expect(periods.flatMap(daysOf)).toEqual(days);
      expect(periods.filter(({ to }) => days.includes(addDays(to, 1)))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("ratings of 156, 42, 8, 2 and 0 average 4.7", () => {
  const { count, average, levels } = ratingsOf(tally({ rated_5: 156, rated_4: 42, rated_3: 8, rated_2: 2 }));

  expect([count, average.toFixed(1)]).toEqual([208, "4.7"]);
  expect(levels.map(({ percent }) => percent)).toEqual([75, 20, 4, 1, 0]);
});

test("12 complaints in 264 jobs is 4.5% and on target, and exactly 5% is not", () => {
  const { percent, onTarget } = complaintRate(tally({ complained: 12, delivered: 264 }));

  expect([percent.toFixed(1), onTarget]).toEqual(["4.5", true]);
  expect(complaintRate(tally({ complained: 1, delivered: 20 })).onTarget).toBe(false);
});

test("a technicians' target is met exactly, and never by rounding", () => {
  const assignment = (late) =>
    technicianRate(tally({ stops_due: 10_000, assigned_late: late }), "assignment");

  expect(assignment(1000)).toEqual({ percent: 90, onTarget: true });
  expect(assignment(1001)).toEqual({ percent: 89.99, onTarget: false });
});

test("with nothing to count there is no rate and no growth", () => {
  expect(technicianRate(tally({}), "appUsage")).toBeNull();
  expect(complaintRate(tally({}))).toBeNull();
  expect(percentChange(0, 5)).toBeNull();
  expect(percentChange(8, 6)).toBe(-25);
});
