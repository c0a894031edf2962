import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { totalsOf } from "../pricing/totals.ts";
import { dubai } from "../testing/dubai.ts";
import { after, anOrder, on, services } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";

const [wednesday, thursday] = ["2027-01-13", "2027-01-14"];

/** Wash & Fold, AED 65, collected on Tuesday and ready for 10:00 on that day. */
const readyFor = (date, changes?, how?) =>
  after(anOrder({ selectedServices: services("wash-fold"), deliveryDetails: on(date), ...changes }, how), [
    { action: "set_status", status: "ready" },
  ]);
const moved = (order, deliveryDetails, terms?) =>
  after(order, [{ action: "reschedule", deliveryDetails, note: "By phone", ...terms }]);
const total = (order) => totalsOf(order.lines).totalFils;
const paidAt = (order, time) =>
  total(after(order, [{ action: "set_status", status: "delivered" }], { now: dubai(time) }));
const laundry = { askedBy: "laundry" };
const at = (expressPercent) => ({ settings: { ...defaultSettings, expressPercent } });

test.each([
  [50, true, 9750],
  [30, true, 8450],
  [0, false, 6500],
])("booked for the next day at %i%%, express is %s and the bill %i fils", (percent, express, fils) => {
  const order = readyFor(wednesday, {}, at(percent));
  expect([order.express, total(order)]).toEqual([express, fils]);
});

test("unless the office says otherwise, a move keeps the price, at the handover too", () => {
  expect(paidAt(moved(readyFor(wednesday), on(thursday)), `${thursday} 10:30`)).toBe(9750);
  expect(paidAt(moved(readyFor(wednesday), on(thursday)), `${thursday} 11:01`)).toBe(6500);
  expect(paidAt(moved(readyFor(thursday), on(wednesday)), `${wednesday} 10:30`)).toBe(6500);
});

test.each([{}, laundry])("moving a day and back loses nothing (%o)", (terms) => {
  const back = moved(moved(readyFor(wednesday), on(thursday), terms), on(wednesday), terms);
  expect([back.agreedDelivery, paidAt(back, `${wednesday} 10:30`)]).toEqual([null, 9750]);
});

test("when the laundry moves a delivery, lateness is judged against the customer's slot", () => {
  const putOff = moved(moved(readyFor(wednesday), on(wednesday, "14:00"), laundry), on(thursday), laundry);
  const broughtForward = moved(readyFor(wednesday), on(wednesday, "09:00"), laundry);

  expect(putOff.agreedDelivery).toEqual({ date: wednesday, startMinute: 600, endMinute: 660 });
  expect([total(putOff), paidAt(putOff, `${thursday} 10:30`)]).toEqual([9750, 6500]);
  expect(paidAt(broughtForward, `${wednesday} 10:30`)).toBe(9750);
});

test("a waiver outlasts a change of hour, until the office says that the customer agreed", () => {
  const putOff = moved(readyFor(wednesday), on(thursday), laundry);

  expect(paidAt(moved(putOff, on(thursday, "14:00")), `${thursday} 14:30`)).toBe(6500);
  expect(paidAt(moved(putOff, on(thursday), { askedBy: "customer" }), `${thursday} 10:30`)).toBe(9750);
});

test("the office drops express, and puts it back at the order's own rate", () => {
  const order = readyFor(wednesday, {}, at(30));
  const dropped = moved(order, undefined, { express: false });

  expect(total(dropped)).toBe(6500);
  expect(moved(dropped, undefined, { express: true })).toEqual(order);
});

test.each([
  ["the laundry asked", readyFor(thursday), wednesday, laundry],
  ["the delivery is not the next day", readyFor(thursday), thursday, {}],
  ["it was booked at 0%", readyFor(thursday, {}, at(0)), wednesday, {}],
  ["it was booked in five steps", readyFor(thursday, { flow: "five-step" }), wednesday, {}],
])("express is not put on when %s", (_, order, date, terms) => {
  const refusal = refusalOf(() => moved(order, on(date), { express: true, ...terms }));
  expect(refusal).toMatchObject({ code: "invalid", field: "express" });
});

test("asking for express approves its surcharge, but not a bill that was already too high", () => {
  const flagsUnder = (askAboveFils) =>
    moved(readyFor(thursday, { askAboveFils }), on(wednesday), { express: true }).flags;
  expect([flagsUnder(8000), flagsUnder(6000)]).toEqual([[], ["awaiting_approval"]]);
});

test("a change of express alone leaves a failed delivery flagged", () => {
  const failed = { ...readyFor(wednesday), flags: ["needs_rescheduling"] };
  expect(moved(failed, undefined, { express: false }).flags).toEqual(["needs_rescheduling"]);
});
