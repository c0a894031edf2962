import fc from "fast-check";
import { expect, test } from "vitest";
import { newLeg } from "../orders/leg.ts";
import { solve } from "../solver/solve.ts";
import { dubaiInstant } from "../time/dubai-time.ts";
import { appliedPlan } from "./applied-plan.ts";
import { bestPlace, costOf } from "./best-place.ts";
import { buildDay } from "./build-day.ts";
import { stopIdOf, vanOf, withWaitingStops } from "./day.ts";
import { canMoveByHand, moveByHand } from "./move-by-hand.ts";
import { stopsOn } from "./plan.ts";
import { changePlan } from "./plan-change.ts";
import { proposeEdit } from "./propose-edit.ts";
import { editBetween } from "./route-edit.ts";
import { defaultRouteSettings } from "./route-settings.ts";
import { timeRoute } from "./time-routes.ts";

const date = "2027-01-12";
const drivers = ["Ali", "Bilal", "Chandra"];
const villa = { street: "Villa 7", area: "" };
const whole = (min, max) => fc.integer({ min, max });
const near = (north, east) => ({ lat: 25.1 + north / 100, lng: 55.2 + east / 100 });

const shifts = fc.constantFrom("usual", "off", "09:00-14:00", "16:00-02:00");

const stops = fc.record({
  kind: fc.constantFrom("pickup", "delivery"),
  state: fc.constantFrom("due", "due", "due", "due", "waiting", "started", "done"),
  technicianId: fc.constantFrom(null, ...drivers),
  opens: whole(9, 22),
  hours: fc.constantFrom(1, 2, 6),
  location: fc.tuple(whole(-9, 9), whole(-9, 9)),
  planned: fc.option(fc.record({ pinned: fc.boolean(), leftBehind: fc.boolean(), minute: whole(540, 1400) })),
});

/** A day under way, with vans out, stops that are overdue and laundry that is not ready. */
const days = fc
  .record({
    minute: whole(7 * 60, 25 * 60),
    shifts: fc.tuple(fc.constant("usual"), shifts, shifts),
    stops: fc.array(stops, { minLength: 1, maxLength: 14, size: "max" }),
  })
  .map(({ minute, shifts, stops }) => ({
    ...{ date, now: dubaiInstant(date, minute), isToday: true, areas: [] },
    settings: { ...defaultRouteSettings, shop: near(0, 0) },
    technicians: drivers.map((id, index) => ({
      ...{ id, name: id, position: null, shift: shifts[index] },
      usual: { startMinute: 8 * 60, endMinute: 26 * 60 },
    })),
    legs: stops.map((stop, index) => legOf(stop, index, dubaiInstant(date, minute - 10))),
  }));

function legOf({ kind, state: wanted, technicianId, opens, hours, location, planned }, number, lately) {
  const state = technicianId || wanted === "waiting" ? wanted : "due";
  const slot = { date, startMinute: opens * 60, endMinute: Math.min(24, opens + hours) * 60 };
  const stages = { pickup: "confirmed", delivery: state === "waiting" ? "cleaning" : "ready" };
  return {
    leg: {
      ...newLeg(kind, "in_person", slot),
      technicianId,
      ...(state === "started" && { startedAt: lately }),
      ...(state === "done" && { finishedAt: lately, outcome: "completed" }),
    },
    order: {
      ...{ id: `order ${number}`, number, stage: stages[kind], services: [], flags: [] },
      address: { ...villa, location: near(...location) },
    },
    ...{ collectedBags: null, loadedBags: null },
    planned: technicianId &&
      planned && { ...planned, expectedAt: dubaiInstant(date, planned.minute), approach: null },
  };
}

/** What is stored once a change is made. */
function saved(facts, change, { after, edit }) {
  const calls = edit.routes.flatMap(({ technicianId }) => {
    const { van, stops } = timeRoute(after, vanOf(after.day, technicianId));
    return stops.map((call) => ({ ...call, isOut: van.onRoad !== null }));
  });
  return {
    ...facts,
    technicians: facts.technicians.map((one) =>
      one.id === change.technicianId ? { ...one, shift: change.shift } : one,
    ),
    legs: facts.legs.map((was) => {
      const id = stopIdOf(was.order.id, was.leg.kind);
      const move = edit.moves.find((other) => other.id === id);
      const call = calls.find(({ stop }) => stop.id === id);
      const planned = call && {
        ...{ pinned: call.stop.pinnedTo !== null, leftBehind: call.isOut && !call.stop.hold },
        ...{ expectedAt: dubaiInstant(date, call.minute), approach: null },
      };
      return move
        ? { ...was, leg: { ...was.leg, technicianId: move.to, startedAt: null }, planned: planned ?? null }
        : { ...was, planned: planned ?? was.planned };
    }),
  };
}

const routesOf = (plan) =>
  Object.fromEntries(plan.day.vans.map(({ name }, van) => [name, stopsOn(plan, van).map(({ id }) => id)]));

/** Makes the change, and checks that the routes which it touches are read back as they were shown. */
function make(facts, change) {
  const changed = changePlan(buildDay(facts), change);
  const day = buildDay(saved(facts, change, changed));
  const [shown, read] = [changed.after, appliedPlan(change.kind === "shift" ? withWaitingStops(day) : day)];
  for (const { technicianId } of changed.edit.routes)
    expect(routesOf(read)[technicianId]).toEqual(routesOf(shown)[technicianId]);
  return changed;
}

const seeded = { seed: 5, numRuns: 100 };

test("a stop that is moved by hand is read back where it was dropped", () => {
  const property = fc.property(days, fc.nat(), fc.nat(), (facts, anyStop, anyVan) => {
    const plan = appliedPlan(buildDay(facts));
    const stop = anyStop % plan.day.stops.length;
    fc.pre(plan.day.stops.length > 0 && canMoveByHand(plan, stop));
    const dropped = moveByHand(plan, stop, bestPlace(plan, stop, [anyVan % plan.routes.length]));

    const { after } = make(facts, { kind: "edit", ...editBetween(plan, dropped) });

    expect(routesOf(after)).toEqual(routesOf(dropped));
  });
  fc.assert(property, seeded);
});

test("a change of shift leaves every stop on a route or with nobody, and takes none from anyone else", () => {
  const property = fc.property(days, shifts, (facts, shift) => {
    const { after, edit } = make(facts, { kind: "shift", technicianId: "Ali", was: "usual", shift });

    const routed = after.routes.flat();
    expect(new Set(routed).size).toBe(routed.length);
    expect(edit.moves.filter(({ from }) => from !== "Ali")).toEqual([]);
    for (const [index, { technicianId, isStarted }] of after.day.stops.entries()) {
      expect(routed.includes(index)).toBe(vanOf(after.day, technicianId) >= 0);
      if (technicianId === "Ali" && shift === "off") expect([isStarted, after.day.vans]).toEqual([true, []]);
    }
  });
  fc.assert(property, seeded);
});

test("an improvement can always be applied, and is never worse than the routes as they are", async () => {
  const property = fc.asyncProperty(days, fc.boolean(), async (facts, freePinned) => {
    const request = { date, scope: "all", freePinned };
    const search = async (problem) => solve(problem, { iterations: 64 });
    const proposal = await proposeEdit(buildDay(facts), request, null, search);

    const { before, after, edit } = make(facts, { kind: "improve", ...proposal });

    expect(after.routes.flat()).toEqual(expect.arrayContaining(before.routes.flat()));
    expect(edit.moves.filter(({ hold }) => hold)).toEqual([]);
    const total = ({ problem, routes }, figure) =>
      routes.reduce((sum, route, van) => sum + costOf(problem, van, route)[figure], 0);
    const gain = (figure) => total(before, figure) - total(after, figure);
    expect(gain("delay")).toBeGreaterThanOrEqual(0);
    if (
      edit.routes.length > 0 &&
      gain("delay") === 0 &&
      after.routes.flat().length === before.routes.flat().length
    )
      expect(gain("distance")).toBeGreaterThan(2000 * edit.moves.length);
  });
  await fc.assert(property, seeded);
}, 60_000);
