import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { flows } from "../catalogue/flow.ts";
import { speedOf } from "../catalogue/speed.ts";
import { bookingTerms, expectedPriceOf } from "../orders/booking-terms.ts";
import { pricesOf } from "../orders/prices.ts";
import { defaultSettings, SettingsPatch } from "../partners/settings.ts";
import { anOrder, on, services } from "../testing/orders.ts";
import { clockText } from "../time/clock.ts";
import { addDays, dubaiInstant, dubaiMinute, weekdayOf } from "../time/dubai-time.ts";
import { deliveryDays, pickupDays } from "./availability.ts";
import { byOwnDate } from "./by-own-date.ts";
import { longNight } from "./check-calendar.ts";
import { slotOf, workingDay } from "./slot.ts";

const monday = "2027-01-11";
const someDate = fc.integer({ min: -1, max: 9 }).map((days) => addDays(monday, days));
const minutes = (max) =>
  fc.oneof(
    ...[60, 30, 5].map((step) => fc.integer({ min: 1, max: max / step - 1 }).map((count) => count * step)),
  );

/** Opening, each break's two ends, and closing, at so many minutes after opening. */
const hours = fc
  .tuple(
    fc.oneof(minutes(1440), fc.constant(0)),
    fc.uniqueArray(minutes(1440), { minLength: 1, maxLength: 5 }),
  )
  .map(([opens, marks]) => {
    const times = marks.toSorted((a, b) => a - b).map((mark) => clockText((opens + mark) % 1440));
    const closes = times.pop();
    const breaks = [0, 2].filter((at) => times[at + 1]).map((at) => ({ from: times[at], to: times[at + 1] }));
    return { opens: clockText(opens), closes, breaks };
  });
const anyDay = fc.option(
  fc.oneof({ arbitrary: hours, weight: 5 }, fc.constant(defaultSettings.openingHours[0])),
);
const windows = fc.array(
  fc
    .tuple(minutes(1440), minutes(300))
    .map(([from, length]) => ({ from: clockText(from - 5), to: clockText(Math.min(1440, from + length)) })),
  { maxLength: 3 },
);

const anySettings = fc
  .record({
    openingHours: fc
      .tuple(hours, fc.array(fc.option(anyDay, { nil: undefined, freq: 2 }), { minLength: 7, maxLength: 7 }))
      .map(([usual, days]) => days.map((day) => (day === undefined ? usual : day))),
    closedDates: fc
      .tuple(someDate, fc.constantFrom(0, 1, 2, 5))
      .map(([from, length]) => Array.from({ length }, (_, days) => addDays(from, days))),
    specialHours: fc.array(
      fc
        .tuple(someDate, fc.nat(5), hours)
        .map(([from, days, hours]) => ({ from, to: addDays(from, days), hours })),
      { maxLength: 1 },
    ),
    ownWindows: fc.record({ pickup: windows, delivery: windows }),
    sameDay: fc.option(
      fc.record({ hours: fc.integer({ min: 1, max: 12 }), percent: fc.constantFrom(0, 100) }),
    ),
  })
  .filter((changes) => !longNight(changes))
  .map((changes) => ({ ...defaultSettings, ...v.parse(SettingsPatch, changes) }));

const amount = fc.constantFrom(0, 1500, 6500, 9000);
const anyZone = fc.option(
  fc
    .record({
      weekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }),
      minimumOrderFils: amount,
      deliveryFeeFils: amount,
      freeDeliveryAboveFils: fc.option(amount),
    })
    .map((terms) => ({ id: "north", name: "North", nameAr: "", ...terms })),
  { freq: 3 },
);

const anyBooking = fc.record({
  settings: anySettings,
  zone: anyZone,
  flow: fc.constantFrom(...flows),
  service: fc.constantFrom("wash-fold", "wash-fold", "sneakers-cleaning"),
  now: fc.oneof(fc.nat(1439), fc.nat(120)).map((minute) => dubaiInstant(monday, minute)),
  choice: fc.nat(),
});

const offeredIn = (days) =>
  days.flatMap((day) =>
    day.slots
      .filter(({ available }) => available)
      .map(({ date = day.date, time, evening }) => ({ date, time, evening, day })),
  );
const named = (days) =>
  offeredIn(days)
    .map(({ date, time }) => `${date} ${time}`)
    .sort();

test("for any hours, zone and same-day setting, every slot offered can be booked, and an open day offers one", () => {
  const seen = new Set();
  const property = fc.property(anyBooking, ({ settings, zone, flow, service, now, choice }) => {
    const diary = { ...settings, zone, loads: [] };
    const prices = pricesOf(settings, "en", zone);
    const cart = prices.offers[flow].filter(({ id }) => id === service);
    const deliveriesAfter = ({ date, time, evening }) =>
      deliveryDays(flow, diary, now, slotOf(date, time, evening), cart);
    const hasVan = (date) => zone?.weekdays.includes(weekdayOf(date)) ?? true;
    const isOpen = (date) =>
      settings.openingHours[weekdayOf(date)] !== null && !settings.closedDates.includes(date) && hasVan(date);

    /** On the days, at the speed and for the price that the customer was shown. */
    function expectBookable(pickup, delivery) {
      const request = {
        pickupDetails: on(pickup.date, pickup.time),
        deliveryDetails: on(delivery.date, delivery.time),
        ...expectedPriceOf(bookingTerms(flow, { services: cart, pickup, delivery }, prices)),
      };
      const order = anOrder(
        { flow, selectedServices: services(service), ...request },
        { settings, zone, now },
      );
      const promised = delivery.day.sameDay ? "same_day" : delivery.day.express ? "express" : "standard";
      expect([workingDay(order.pickup), workingDay(order.delivery), speedOf(order), order.flags]).toEqual([
        pickup.day.date,
        delivery.day.date,
        promised,
        [],
      ]);
      seen.add(zone ? `${promised} in a zone` : promised);
      if (pickup.evening) seen.add(pickup.evening < monday ? "last night" : "a night");
      if (pickup.evening && !hasVan(pickup.date)) seen.add("a night that ends on a day with no van");
      if (delivery.evening && promised === "same_day") seen.add("same day after midnight");
      if (!zone && delivery.day.daysAfterPickup > 5 && service === "wash-fold")
        seen.add("after a long closure");
    }

    /** From `first` on, no open day is left out, and just the open ones have a slot to take. */
    function expectOpenDaysOffer(days, first) {
      const offering = new Set(offeredIn(days).map(({ day }) => day.date));
      for (let date = first; date <= days.at(-1).date; date = addDays(date, 1))
        expect([date, offering.has(date)]).toEqual([date, isOpen(date)]);
    }

    const days = pickupDays(flow, diary, now);
    const pickups = offeredIn(days);
    // Late on Monday, the lead time reaches into Tuesday.
    expectOpenDaysOffer(days, addDays(monday, dubaiMinute(now) < 23 * 60 ? 1 : 2));
    const everOpens = [14, 15, 16, 17, 18, 19, 20].some((later) => isOpen(addDays(monday, later)));
    expect(pickups.length > 0).toBe(everOpens);
    if (!everOpens) return;

    const chosen = pickups[choice % pickups.length];
    const deliveries = deliveriesAfter(chosen);
    // The twelve hours after a night's pickup may reach into the second day.
    const wait = Math.max(cart[0].turnaroundDays, chosen.evening ? 3 : 2);
    expectOpenDaysOffer(deliveries, addDays(chosen.day.date, wait));
    const byDate = byOwnDate({ now: now.toISOString(), pickup: days, delivery: deliveries });
    expect([named(byDate.pickup), named(byDate.delivery)]).toEqual([named(days), named(deliveries)]);

    for (const delivery of offeredIn(deliveries)) expectBookable(chosen, delivery);
    for (const pickup of pickups) expectBookable(pickup, offeredIn(deliveriesAfter(pickup))[0]);
  });
  fc.assert(property, { seed: 17, numRuns: 100 });
  expect([...seen].sort()).toEqual([
    "a night",
    "a night that ends on a day with no van",
    "after a long closure",
    "express",
    "express in a zone",
    "last night",
    "same day after midnight",
    "same_day",
    "same_day in a zone",
    "standard",
    "standard in a zone",
  ]);
});
