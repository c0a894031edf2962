import fc from "fast-check";
import { expect, test } from "vitest";
import { speedOf } from "../catalogue/speed.ts";
import { defaultSettings } from "../partners/settings.ts";
import { totalsOf } from "../pricing/totals.ts";
import { dubai } from "../testing/dubai.ts";
import { after, anOrder, on, services } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { earlierState, restored } from "./earlier-state.ts";
import { priceChange } from "./price-change.ts";

const [tuesday, wednesday, thursday] = ["2027-01-12", "2027-01-13", "2027-01-14"];
const at = (percent, expressPercent = 50) => ({
  ...defaultSettings,
  sameDay: { hours: 6, percent },
  expressPercent,
});

/** Wash & Fold, AED 65, collected on Tuesday at 10:00 and due back at 17:00. */
const booked = (changes?, settings = at(100)) =>
  anOrder(
    { selectedServices: services("wash-fold"), deliveryDetails: on(tuesday, "17:00-18:00"), ...changes },
    { settings },
  );
const ready = (changes?, settings?) =>
  after(booked(changes, settings), [{ action: "set_status", status: "ready" }]);
const moved = (order, deliveryDetails, terms?) =>
  after(order, [{ action: "reschedule", deliveryDetails, note: "By phone", ...terms }]);
const delivered = (order, time) =>
  after(order, [{ action: "set_status", status: "delivered" }], { now: dubai(time) });
const total = (order) => totalsOf(order.lines).totalFils;
const extras = (order) =>
  order.lines
    .slice(1)
    .map(({ kind, amountFils }) => `${kind} ${amountFils}`)
    .join();
const laundry = { askedBy: "laundry" };

test("same day is left out of the estimate, and billed in place of express in both flows", () => {
  expect([total(booked()), booked().express, booked().flags]).toEqual([6500, false, []]);
  expect(extras(ready())).toBe("same_day 6500");
  expect(extras(ready({ flow: "five-step", tip: 10 }))).toBe("same_day 6500,delivery_fee 1000,tip 650");
  expect([speedOf(ready({}, at(0))), extras(ready({}, at(0)))]).toEqual(["same_day", ""]);
});

test("with same day off, a delivery on the day of the pickup is express and flagged", () => {
  const order = booked({}, defaultSettings);
  expect([speedOf(order), order.flags]).toEqual(["express", ["short_turnaround"]]);
});

const unticked = {
  ...at(100),
  services: defaultSettings.services.map((one) => ({ ...one, sameDay: false })),
};

test.each([
  ["sooner than the hours allow", booked({ deliveryDetails: on(tuesday, "16:59-18:00") })],
  ["with a three-day service", booked({ selectedServices: services("wash-fold", "duvets-bulky") })],
  ["with a service that is unticked", booked({}, unticked)],
  [
    "once a slow service is added",
    after(booked(), [{ action: "edit", selectedServices: services("duvets-bulky") }]),
  ],
])("%s, it is flagged and still at the same-day rate", (_, order) => {
  expect([speedOf(order), order.flags]).toEqual(["same_day", ["short_turnaround"]]);
});

test.each([
  [`${tuesday} 18:00`, "same_day 6500"],
  [`${tuesday} 18:01`, "express 3250"],
  [`${wednesday} 23:59`, "express 3250"],
  [`${thursday} 00:01`, ""],
])("due by 18:00 on Tuesday and delivered at %s, it pays '%s'", (time, lines) => {
  expect(extras(delivered(ready(), time))).toBe(lines);
});

test.each([
  ["same day is cheaper than express", ready({}, at(30)), "express 1950"],
  ["same day is free", ready({}, at(0)), ""],
  ["express is switched off", ready({}, at(100, 0)), ""],
  ["its flow has no express", ready({ flow: "five-step" }), "delivery_fee 1000"],
])("an hour late, where %s", (_, order, lines) => {
  expect(extras(delivered(order, `${tuesday} 19:00`))).toBe(lines);
});

test("lateness is judged against the last slot that the customer agreed to", () => {
  const [postponed, putOff] = [moved(ready(), on(wednesday)), moved(ready(), on(wednesday), laundry)];

  expect(extras(delivered(postponed, `${wednesday} 10:30`))).toBe("same_day 6500");
  expect(extras(delivered(postponed, `${wednesday} 11:01`))).toBe("");
  expect(extras(delivered(putOff, `${wednesday} 10:30`))).toBe("express 3250");
});

test("an order that fell to express stays at its capped rate when its bill is priced again", () => {
  const late = delivered(ready({}, at(30)), `${tuesday} 19:00`);
  const recounted = after({ ...late, stage: "ready" }, [
    { action: "itemise", items: [{ name: "Rug", priceFils: 10_000, quantity: 1 }] },
  ]);
  expect(extras(recounted)).toBe("express 3000");
});

test("the history says what a late handover did, and taking it back restores same day", () => {
  const [before, late] = [ready(), delivered(ready(), `${tuesday} 19:00`)];

  expect(priceChange(before, late)).toEqual({
    total: { fromFils: 13_000, toFils: 9750 },
    sameDay: "waived",
    express: "added",
  });
  expect(restored(late, JSON.parse(JSON.stringify(earlierState(before, late))))).toEqual(before);
  expect(priceChange(late, before)).toMatchObject({ sameDay: "restored", express: "dropped" });
});

test("the office moves an order between speeds at its own rates, and `express: false` leaves same day alone", () => {
  const order = ready();
  const slower = moved(order, on(wednesday), { express: true, ...laundry });

  expect([extras(slower), extras(moved(order, undefined, { sameDay: false }))]).toEqual(["express 3250", ""]);
  expect(extras(moved(order, undefined, { express: false }))).toBe("same_day 6500");
  expect(extras(moved(slower, on(tuesday, "19:00-20:00"), { sameDay: true }))).toBe("same_day 6500");
});

const later = { deliveryDetails: on(thursday) };

test.each([
  ["the laundry asked", ready(later), tuesday, laundry],
  ["the delivery is on the next day", ready(later), wednesday, {}],
  ["it was booked with same day off", ready(later, defaultSettings), tuesday, {}],
  ["express is asked for too", ready(later), tuesday, { express: true }],
])("same day is not put on when %s", (_, order, date, terms) => {
  const refusal = refusalOf(() => moved(order, on(date, "19:00-20:00"), { sameDay: true, ...terms }));
  expect(refusal).toMatchObject({ code: "invalid", field: "sameDay" });
});

test("the surcharge counts towards 'ask me first', and is part of a quote", () => {
  expect(ready({ askAboveFils: 10_000 }).flags).toEqual(["awaiting_approval"]);
  const quoted = after(booked({ askAboveFils: 10_000 }), [
    { action: "request_quote" },
    { action: "send_quote", amountFils: 12_000 },
    { action: "accept_quote" },
  ]);
  expect([total(quoted), quoted.flags]).toEqual([24_000, []]);
});

test("a later handover never costs more, and completing the order never changes what it cost", () => {
  const [percent, minutes] = [fc.integer({ min: 0, max: 200 }), fc.integer({ min: 0, max: 3 * 24 * 60 })];
  const move = fc.option(
    fc.tuple(fc.constantFrom(tuesday, wednesday, thursday), fc.constantFrom("customer", "laundry")),
  );
  const flow = fc.constantFrom("seven-step", "five-step");
  const reached = new Set();
  const property = fc.property(
    percent,
    percent,
    flow,
    move,
    minutes,
    minutes,
    (same, express, flow, move, wait, more) => {
      const due = ready({ flow }, at(same, express));
      const order = move ? moved(due, on(move[0], "20:00-21:00"), { askedBy: move[1] }) : due;
      const [first, second] = [wait, wait + more].map((late) =>
        after(order, [{ action: "set_status", status: "delivered" }], {
          now: new Date(dubai(`${tuesday} 17:00`).getTime() + late * 60_000),
        }),
      );
      reached.add(speedOf(first));
      expect(total(first)).toBeLessThanOrEqual(total(order));
      expect(total(second)).toBeLessThanOrEqual(total(first));
      expect(after(first, [{ action: "set_status", status: "completed" }]).lines).toEqual(first.lines);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(reached.size).toBe(3);
});
