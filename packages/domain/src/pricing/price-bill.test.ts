import { expect, test } from "vitest";
import { balanceDueFils } from "../orders/balance.ts";
import { defaultSettings } from "../partners/settings.ts";
import { dubai } from "../testing/dubai.ts";
import { after, anOrder, anOrderAt, on, services } from "../testing/orders.ts";
import { totalsOf } from "./totals.ts";

const ready = (order) => after(order, [{ action: "set_status", status: "ready" }]);
const totals = (order) => totalsOf(order.lines);
const nextDay = { selectedServices: services("wash-fold"), deliveryDetails: on("+1 day") };

test("the estimate is the sum of base prices", () => {
  expect(totals(anOrder()).totalFils).toBe(6900);
});

test("the five-step flow adds AED 10 and a tip on the services alone", () => {
  expect(totals(anOrder({ flow: "five-step", tip: 10 }))).toMatchObject({
    tipFils: 690,
    totalFils: 8590,
  });
});

test("express is left out of the estimate and added to the bill, but never in the five-step flow", () => {
  expect(totals(anOrder(nextDay)).totalFils).toBe(6500);
  expect(totals(ready(anOrder(nextDay))).totalFils).toBe(9750);
  expect(totals(ready(anOrder({ ...nextDay, flow: "five-step" }))).totalFils).toBe(7500);
});

test.each([
  ["11:00:00", 9750],
  ["11:00:01", 6500],
])("express due by 11:00 and delivered at %s costs %i fils", (clock, fils) => {
  const now = dubai(`2027-01-13 ${clock}`);
  const delivered = after(anOrder(nextDay), [{ action: "set_status", status: "delivered" }], { now });
  expect(balanceDueFils(delivered)).toBe(fils);
});

test("the estimate and the bill are topped up to the minimum order before express", () => {
  const order = anOrder(nextDay, { settings: { ...defaultSettings, minimumOrderFils: 8000 } });
  expect([order, ready(order)].map(balanceDueFils)).toEqual([8000, 12_000]);
});

test("a quote replaces catalogue prices once accepted, and a cancelled order owes nothing", () => {
  const orders = [anOrderAt("quote_sent"), anOrderAt("confirmed"), anOrderAt("cancelled")];
  expect(orders.map(balanceDueFils)).toEqual([6900, 12_000, 0]);
});
