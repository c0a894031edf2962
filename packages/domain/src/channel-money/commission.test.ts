import * as v from "valibot";
import { expect, test } from "vitest";
import { commissionsOn, Percent } from "./commission.ts";

const sale = (time, delivered, salesFils) => ({
  at: new Date(`2027-01-${time}+04:00`),
  delivered,
  salesFils,
});
const rates = [
  { basisPoints: 1000, since: "2027-01-05" },
  { basisPoints: 2000, since: "2027-01-10" },
];

test.each([
  ["04T23:59", 0],
  ["05T00:00", 690],
  ["09T23:59", 690],
  ["10T00:00", 1380],
])("an order delivered on the %s in Dubai has that day's rate", (time, fils) => {
  expect(commissionsOn([sale(time, 1, 6900)], rates)).toEqual([fils]);
});

test("a rate that reaches back replaces those that were set before it", () => {
  const mended = [...rates, { basisPoints: 1500, since: "2027-01-07" }];
  const on = (time) => commissionsOn([sale(time, 1, 1000)], mended)[0];
  expect([on("06T12:00"), on("08T12:00"), on("11T12:00")]).toEqual([100, 150, 150]);
});

test("a later credit keeps the handover's rate, and a second handover has its own", () => {
  const sales = [
    sale("06T12:00", 1, 6900),
    sale("11T12:00", 0, -900),
    sale("11T13:00", -1, -6000),
    sale("12T12:00", 1, 6000),
  ];
  expect(commissionsOn(sales, rates)).toEqual([690, -90, -600, 1200]);
});

test("an order's commission is rounded once, so credits for all of it leave none", () => {
  const sales = [sale("06T12:00", 1, 15), ...[1, 2, 3].map(() => sale("06T13:00", 0, -5))];
  expect(commissionsOn(sales, rates)).toEqual([2, -1, 0, -1]);
});

test("a rate has two decimals, from 0 to 100", () => {
  expect([0, 0.07, 17.35, 100].filter((percent) => !v.is(Percent, percent))).toEqual([]);
  expect([-1, 100.01, 12.345].filter((percent) => v.is(Percent, percent))).toEqual([]);
});
