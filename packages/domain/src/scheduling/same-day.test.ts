import fc from "fast-check";
import { expect, test } from "vitest";
import { offersOf } from "../catalogue/offer.ts";
import { speedOf } from "../catalogue/speed.ts";
import { defaultSettings } from "../partners/settings.ts";
import { mondayMorning } from "../testing/dubai.ts";
import { anOrder, on } from "../testing/orders.ts";
import { clockText } from "../time/clock.ts";
import { deliveryDays } from "./availability.ts";
import { daySlots } from "./day-slots.ts";
import { slotEnd, slotOf, slotStart, windowText } from "./slot.ts";

const tuesday = "2027-01-12";
const offering = { ...defaultSettings, sameDay: { hours: 6, percent: 100 } };
const open = (opens, closes) => ({ openingHours: Array(7).fill({ opens, closes }) });
const cartOf = (settings, flow, ids) =>
  offersOf(settings.services, flow).filter(({ id }) => ids.includes(id));

function daysAfter(time, { flow = "seven-step", ids = ["wash-fold"], ...changes } = {}) {
  const diary = { ...offering, loads: [], ...changes };
  return deliveryDays(flow, diary, mondayMorning, slotOf(tuesday, time), cartOf(diary, flow, ids));
}
const starts = ([day]) => day.slots.map(({ time }) => time.slice(0, 5)).join(" ");

test("a morning pickup is offered the evening, and the other days stay as they are", () => {
  const [sameDay, ...others] = daysAfter("09:00-10:00");

  expect(sameDay).toMatchObject({
    date: tuesday,
    daysAfterPickup: 0,
    available: true,
    sameDay: true,
    express: false,
  });
  expect(starts([sameDay])).toBe("16:00 17:00 18:00 19:00 20:00 21:00 22:00 23:00");
  expect(others).toEqual(daysAfter("09:00-10:00", { sameDay: null }));
  expect(others.map((day) => day.daysAfterPickup)).toEqual([1, 2, 3, 4, 5]);
});

test("the five-step flow, other hours and a laundry's own windows each keep their slots", () => {
  const ownWindows = {
    pickup: [],
    delivery: [
      { from: "10:00", to: "13:00" },
      { from: "18:00", to: "21:00" },
    ],
  };

  expect(starts(daysAfter("09:00-12:00", { flow: "five-step" }))).toBe("18:00 21:00");
  expect(starts(daysAfter("15:00-16:00", open("15:00", "02:00")))).toBe("22:00 23:00 00:00 01:00");
  expect(starts(daysAfter("09:00-10:00", { ownWindows }))).toBe("18:00");
});

test.each([
  ["16:00-17:00", ["wash-fold"], null],
  ["17:00-18:00", ["wash-fold"], "Same-day delivery needs an earlier pickup"],
  ["09:00-10:00", ["wash-fold", "duvets-bulky"], "Duvets & Bulky Items cannot be done the same day"],
  ["17:00-18:00", ["duvets-bulky"], "Duvets & Bulky Items cannot be done the same day"],
])("after a pickup at %s of %s, the reason is: %s", (time, ids, reason) => {
  expect(daysAfter(time, { ids })[0]).toMatchObject({ date: tuesday, available: reason === null, reason });
});

test("under any hours, each same-day slot on offer books unflagged at that rate, and leaves the hours", () => {
  const clock = fc.integer({ min: 0, max: 47 }).map((half) => clockText(half * 30));
  const hours = fc.tuple(clock, clock).filter(([opens, closes]) => opens !== closes);
  const ids = fc.subarray(["wash-fold", "clean-iron", "duvets-bulky"], { minLength: 1 });
  const flow = fc.constantFrom("seven-step", "five-step");
  const seen = new Set();
  const property = fc.property(
    hours,
    fc.integer({ min: 1, max: 12 }),
    flow,
    ids,
    fc.nat(),
    (hours, gap, flow, ids, pick) => {
      const settings = { ...offering, ...open(...hours), sameDay: { hours: gap, percent: 80 } };
      const pickups = daySlots(flow, "pickup", settings, tuesday);
      const pickup = pickups[pick % pickups.length];
      const [day] = deliveryDays(
        flow,
        { ...settings, loads: [] },
        mondayMorning,
        pickup,
        cartOf(settings, flow, ids),
      );

      expect([day.date, day.available || Boolean(day.reason)]).toEqual([tuesday, true]);
      for (const { date = day.date, time } of day.slots.filter(({ available }) => available)) {
        const order = anOrder(
          {
            flow,
            selectedServices: ids.map((id) => ({ id })),
            pickupDetails: on(pickup.date, windowText(pickup)),
            deliveryDetails: on(date, time),
          },
          { settings },
        );
        expect([speedOf(order), order.flags, ids.includes("duvets-bulky")]).toEqual(["same_day", [], false]);
        expect(slotStart(order.delivery) - slotEnd(order.pickup)).toBeGreaterThanOrEqual(gap * 3_600_000);
        seen.add(date);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(seen).toEqual(new Set([tuesday, "2027-01-13"]));
});
