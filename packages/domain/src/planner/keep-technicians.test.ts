import { expect, test } from "vitest";
import { keepTechnicians } from "./keep-technicians.ts";

const van = (technicianId, changes) => ({
  technicianId,
  startMinute: 540,
  endMinute: 1260,
  bags: 40,
  onRoad: null,
  ...changes,
});
const tariqs = { technicianId: "Tariq", pinnedTo: null, hold: null };

test.each([
  ["a van like Ali's", {}, tariqs, [[], [0]]],
  ["a shorter shift", { endMinute: 720 }, tariqs, [[0], []]],
  ["his stop pinned to Ali", {}, { ...tariqs, pinnedTo: "Ali" }, [[0], []]],
])("the solver gives Tariq's stop to Ali, and Tariq has %s", (_, changes, stop, routes) => {
  expect(keepTechnicians({ vans: [van("Ali"), van("Tariq", changes)], stops: [stop] }, [[0], []])).toEqual(
    routes,
  );
});
