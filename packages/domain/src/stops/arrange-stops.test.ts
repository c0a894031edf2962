import { expect, test } from "vitest";
import { dubai } from "../testing/dubai.ts";
import { afterTaps } from "./after-taps.ts";
import { arrangeStops } from "./arrange-stops.ts";
import { inDrivingOrder } from "./driving-order.ts";
import { amountToCollectFils } from "./stop.ts";

const now = dubai("2027-01-12 10:30");
const stop = (reference, changes) => ({
  ...{ orderId: reference, reference, leg: "pickup", attempt: 1, state: "assigned", urgent: false },
  ...{ date: "2027-01-12", time: "10:00-11:00", lastTap: null, ...changes },
});
const tap = (id, deed) => ({ id, orderId: "H-1", leg: "pickup", attempt: 1, deed, tappedAt: now.getTime() });
const references = (stops) => stops.map(({ reference }) => reference);

test("the slot that ends first is driven first, and within it the urgent stop", () => {
  const stops = [
    stop("H-1", { time: "09:00-19:00" }),
    stop("H-2"),
    stop("H-3", { urgent: true }),
    stop("H-4", { date: "2027-01-11", time: "20:00-21:00" }),
  ];
  expect(references(inDrivingOrder(stops))).toEqual(["H-4", "H-3", "H-2", "H-1"]);
});

test("a planned stop is driven at its expected time", () => {
  const planned = stop("H-2", { time: "09:00-19:00", expectedAt: dubai("2027-01-12 09:30").toISOString() });
  expect(references(inDrivingOrder([stop("H-1"), planned]))).toEqual(["H-2", "H-1"]);
});

test("express is left out of the amount to collect once the stop can only be reached late", () => {
  const express = stop("H-1", { leg: "delivery", amountFils: 9750, amountIfLateFils: 6500 });
  const late = dubai("2027-01-12 11:01");
  expect(amountToCollectFils(express, now)).toBe(9750);
  expect(amountToCollectFils(express, late)).toBe(6500);
  expect(amountToCollectFils({ ...express, arrivedAt: now.toISOString() }, late)).toBe(9750);
});

test("the next stop is the one arrived at, or else the first that can be driven", () => {
  const stops = [stop("H-1", { state: "not_ready" }), stop("H-2")];
  expect(arrangeStops(stops, now).next.reference).toBe("H-2");
  expect(arrangeStops([...stops, stop("H-3", { state: "arrived" })], now).next.reference).toBe("H-3");
});

test("a stop finished with no signal keeps its place until it can no longer be undone", () => {
  const stops = afterTaps([stop("H-1")], [tap("a", { kind: "complete", bagCount: 2 })], 0);
  expect(arrangeStops(stops, dubai("2027-01-12 10:34")).today).toMatchObject([
    { state: "completed", bagCount: 2 },
  ]);
  expect(references(arrangeStops(stops, dubai("2027-01-12 10:35")).finished)).toEqual(["H-1"]);
});

test("an undo with no signal goes back one step and no further", () => {
  const taps = [
    tap("a", { kind: "start" }),
    tap("b", { kind: "arrive" }),
    tap("c", { kind: "undo", tapId: "b" }),
    tap("d", { kind: "undo", tapId: "a" }),
  ];
  expect(afterTaps([stop("H-1")], taps, 0)).toMatchObject([{ state: "started", lastTap: null }]);
});
