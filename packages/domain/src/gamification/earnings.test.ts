import fc from "fast-check";
import { expect, test } from "vitest";
import { dubai, mondayMorning } from "../testing/dubai.ts";
import { aJob } from "../testing/order-records.ts";
import { earningsOf } from "./earnings.ts";
import { award, linesOwed, reasons } from "./ledger.ts";
import { kpiStatsOf } from "./standing.ts";
import { tallyIn, withDayCounts } from "./tally.ts";

const sum = (lines) => lines.reduce((total, { points }) => total + points, 0);
const pointsFrom = (order) =>
  Object.fromEntries(earningsOf(order).map(({ personId, awards }) => [personId, sum(awards)]));
const statsOf = (id, order) =>
  kpiStatsOf(
    tallyIn(withDayCounts({}, earningsOf(order).find(({ personId }) => personId === id).dayCounts), "ever"),
  );

/** The same order, with earlier attempts at its pickup on the day before. */
function withEarlierPickups(...endings) {
  const order = aJob();
  const [pickup, delivery] = order.attempts;
  const earlier = endings.map(({ at, ...ending }, index) => {
    return {
      ...pickup,
      date: "2027-01-11",
      attempt: index + 1,
      finishedAt: dubai(`2027-01-11 ${at}`),
      ...ending,
    };
  });
  return { ...order, attempts: [...earlier, { ...pickup, attempt: endings.length + 1 }, delivery] };
}

test("accepting pays 5, a job 20, five stars 10 and each punctual stop 5", () => {
  expect(pointsFrom(aJob({ stars: 5 }))).toEqual({ sara: 35, ali: 40 });
  expect(pointsFrom(aJob({ stars: 4, drivers: ["ali", "omar"] }))).toEqual({ sara: 25, ali: 25, omar: 25 });
});

test("sending a quote that the customer accepts does not make it one's job", () => {
  expect(pointsFrom(aJob({ accepter: null }))).toEqual({ sara: 0, ali: 30 });
});

test("a driver answers for their own leg, and whoever accepted for both", () => {
  const order = aJob({ drivers: ["ali", "omar"], deliveredAt: "19:01", markedBy: "sara" });

  expect(pointsFrom(order)).toEqual({ sara: 25, ali: 25, omar: 20 });
  expect(["sara", "ali", "omar"].map((id) => statsOf(id, order))).toMatchObject([
    { lateJobs: 1, appUsageCount: 1 },
    { lateJobs: 0, appUsageCount: 1 },
    { lateJobs: 1, appUsageCount: 0 },
  ]);
});

test("moving a stop after its slot has passed does not erase the lateness, and moving it before costs nothing", () => {
  const missed = withEarlierPickups({ outcome: "rescheduled", at: "11:01" });
  const moved = withEarlierPickups({ outcome: "rescheduled", at: "09:00" });

  expect([pointsFrom(missed).ali, pointsFrom(moved).ali]).toEqual([25, 30]);
  expect(statsOf("ali", missed)).toMatchObject({ lateJobs: 1, rescheduledJobs: 1 });
});

test("nobody is late because a customer was out, however long the office takes to rebook", () => {
  const order = withEarlierPickups(
    { outcome: "failed", at: "10:30" },
    { outcome: "rescheduled", at: "17:00", technicianId: null },
  );

  expect(["sara", "ali"].map((id) => statsOf(id, order).onTimeJobs)).toEqual([1, 1]);
});

test("however an order's worth goes back and forth, the ledger sums to its last worth, and a repeat adds no line", () => {
  const property = fc.property(fc.array(fc.subarray(reasons)), (states) => {
    const ledger = [];
    for (const state of states) {
      const earned = state.map((reason) => award(reason, mondayMorning));
      ledger.push(...linesOwed(earned, ledger, mondayMorning));
      expect(sum(ledger)).toBe(sum(earned));
      expect(linesOwed(earned, ledger, mondayMorning)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1 });
});
