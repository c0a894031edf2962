import { expect, test } from "vitest";
import { solve } from "../solver/solve.ts";
import { proposeEdit } from "./propose-edit.ts";

const stop = (id, lat, changes) => ({
  ...{
    id,
    reference: id,
    leg: "pickup",
    date: "2027-01-12",
    time: "10:00-11:00",
    bags: 1,
    location: { lat, lng: 55.2 },
  },
  ...{ technicianId: null, pinnedTo: null, hold: null, obstacle: null, ...changes },
});

/** Of 5,000 technicians, only the last works in the evening. */
const day = {
  ...{
    date: "2027-01-12",
    nowMinute: 0,
    shop: { lat: 25.1, lng: 55.2 },
    minutesPerStop: 7,
    detourFactor: 1.4,
    speedKmh: 35,
  },
  vans: Array.from({ length: 5000 }, (_, index) => ({
    ...{ technicianId: `van ${index}`, startMinute: 480, bags: 1, onRoad: null },
    endMinute: index === 4999 ? 1440 : 1020,
  })),
  stops: [
    stop("held", 25.11, { technicianId: "van 3000" }),
    stop("pinned", 25.12, { technicianId: "van 4000", pinnedTo: "van 4000" }),
    stop("evening", 25.13, { time: "20:00-21:00" }),
  ],
};

test("of 5,000 vans the search sees six, and finds the one whose shift fits", async () => {
  const sizes = [];
  const { moves } = await proposeEdit(day, { scope: "all" }, null, async (problem) => {
    sizes.push(problem.vehicles.length);
    return solve(problem, { iterations: 200 });
  });

  expect(sizes).toEqual([6]);
  expect(moves).toEqual([{ id: "evening", from: null, to: "van 4999", hold: null }]);
});
