import { expect, test } from "vitest";
import { readTag } from "./read-tag.ts";

const now = new Date("2027-01-12T08:00+04:00");
const id = "0b9f6c1e-3a52-4d7e-9c10-5f2e8a7b6d43";
const delivery = (reference, changes) => ({
  ...{ orderId: reference, reference, leg: "delivery", attempt: 1, state: "assigned", lastTap: null },
  ...{ date: "2027-01-12", time: "09:00-19:00", bagsExpected: 2, bagsLoaded: 0, ...changes },
});
const stops = [
  delivery("H-1001", { state: "called_off", orderId: id }),
  delivery("H-1001", { attempt: 2, orderId: id }),
  delivery("H-1002", { bagsLoaded: 2 }),
  delivery("H-1003", { state: "on_hold" }),
  delivery("H-1004", { date: "2027-01-13" }),
  delivery("H-1005", { state: "called_off" }),
  delivery("H-1006", { leg: "pickup" }),
  delivery("H-1007", { ticket: "A-77", bagsExpected: null }),
  delivery("H-1008", { ticket: "1002" }),
];

test.each([
  ["H-1001", "load", "H-1001"],
  [" h1001 ", "load", "H-1001"],
  ["١٠٠١", "load", "H-1001"],
  [`https://laundry.example/partner/orders/${id}`, "load", "H-1001"],
  [id.toUpperCase(), "load", "H-1001"],
  ["a77", "load", "H-1007"],
  ["1002", "load", "H-1008"],
  ["H-1002", "all_in", "H-1002"],
  ["H-1003", "held", "H-1003"],
  ["H-1004", "not_today", "H-1004"],
  ["H-1005", "ended", "H-1005"],
  ["H-1006", "not_theirs", undefined],
  ["H-100", "not_theirs", undefined],
  ["#", "not_theirs", undefined],
  [`https://laundry.example/partner/orders/${id.replace("0b", "1c")}`, "not_theirs", undefined],
])("the tag %s reads as %s", (code, verdict, reference) => {
  const reading = readTag(code, stops, now);

  expect([reading.verdict, reading.stop?.reference]).toEqual([verdict, reference]);
});
