import { expect, test } from "vitest";
import { solve } from "../solver/solve.ts";
import { nearestTechnician } from "./nearest-technician.ts";
import { planRoutes } from "./plan-routes.ts";
import { placesOf, straightRoads } from "./roads.ts";

const stop = (id, lat, changes) => ({
  ...{ id, leg: "pickup", date: "2027-01-12", time: "10:00-11:00", bags: 1, location: { lat, lng: 55.2 } },
  ...{ technicianId: null, pinnedTo: null, hold: null, obstacle: null, ...changes },
});

/** Of 5,000 technicians, only the last works in the evening. */
const day = {
  ...{ date: "2027-01-12", nowMinute: 0, shop: { lat: 25.1, lng: 55.2 }, minutesPerStop: 7 },
  vans: Array.from({ length: 5000 }, (_, index) => ({
    ...{ technicianId: `van ${index}`, startMinute: 480, bags: 1, onRoad: null },
    endMinute: index === 4999 ? 1440 : 1020,
  })),
  stops: [
    stop("held", 25.11, { technicianId: "van 3000" }),
    stop("pinned", 25.12, { pinnedTo: "van 4000" }),
    stop("evening", 25.13, { time: "20:00-21:00" }),
  ],
};
const roads = straightRoads(placesOf(day), { detourFactor: 1.4, speedKmh: 35 });

test("of 5,000 vans the search sees six, and each stop still goes to the one that should have it", async () => {
  const sizes = [];
  const { routes, leftOut } = await planRoutes(day, roads, async (problem) => {
    sizes.push(problem.vehicles.length);
    return solve(problem, { iterations: 200 });
  });

  expect(sizes).toEqual([6]);
  expect(routes).toHaveLength(5000);
  expect([routes[3000], routes[4000], routes[4999], leftOut]).toEqual([[0], [1], [2], []]);
});

test("Auto-assign finds the one in 5,000 whose shift fits", () => {
  expect(nearestTechnician(day, roads, "evening")).toBe("van 4999");
});
