import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { flows } from "../catalogue/flow.ts";
import { offersOf } from "../catalogue/offer.ts";
import { speedOf } from "../catalogue/speed.ts";
import { defaultSettings, SettingsPatch } from "../partners/settings.ts";
import { anOrder, on, services } from "../testing/orders.ts";
import { clockText } from "../time/clock.ts";
import { addDays, dubaiInstant, weekdayOf } from "../time/dubai-time.ts";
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
    closedDates: fc.array(someDate, { maxLength: 2 }),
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

const anyZone = fc.option(
  fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }).map((weekdays) => ({
    ...{ id: "north", name: "North", nameAr: "", weekdays },
    ...{ minimumOrderFils: 0, deliveryFeeFils: 0, freeDeliveryAboveFils: null },
  })),
  { freq: 2 },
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

test("for any hours, zone and same-day setting, every slot offered can be booked, and an open day offers one", () => {
  const seen = { nights: 0, lastNights: 0, standard: 0, express: 0, same_day: 0 };
  const property = fc.property(anyBooking, ({ settings, zone, flow, service, now, choice }) => {
    const diary = { ...settings, zone, loads: [] };
    const cart = offersOf(settings.services, flow).filter(({ id }) => id === service);
    const deliveriesAfter = ({ date, time, evening }) =>
      deliveryDays(flow, diary, now, slotOf(date, time, evening), cart);

    function expectBookable(pickup, delivery) {
      const details = {
        pickupDetails: on(pickup.date, pickup.time),
        deliveryDetails: on(delivery.date, delivery.time),
      };
      const order = anOrder(
        { flow, selectedServices: services(service), ...details },
        { settings, zone, now },
      );
      const promised = delivery.day.sameDay ? "same_day" : delivery.day.express ? "express" : "standard";
      expect([workingDay(order.pickup), workingDay(order.delivery), speedOf(order), order.flags]).toEqual([
        pickup.day.date,
        delivery.day.date,
        promised,
        [],
      ]);
      seen[promised] += 1;
      if (pickup.evening) seen[pickup.evening < monday ? "lastNights" : "nights"] += 1;
    }

    function expectOpenDaysOffer(days, after) {
      for (const { date, slots } of days.filter((day) => day.date > after)) {
        const isOpen =
          settings.openingHours[weekdayOf(date)] !== null && !settings.closedDates.includes(date);
        expect(slots.length > 0).toBe(isOpen && (zone?.weekdays.includes(weekdayOf(date)) ?? true));
      }
    }

    const days = pickupDays(flow, diary, now);
    const pickups = offeredIn(days);
    // Late on Monday, the lead time reaches into Tuesday.
    expectOpenDaysOffer(days, addDays(monday, 1));
    const named = (slots) => slots.map(({ date, time }) => `${date} ${time}`).sort();
    expect(
      named(offeredIn(byOwnDate({ now: now.toISOString(), pickup: days, delivery: [] }).pickup)),
    ).toEqual(named(pickups));

    const chosen = pickups[choice % pickups.length];
    if (!chosen) return;
    const deliveries = deliveriesAfter(chosen);
    expectOpenDaysOffer(deliveries, addDays(chosen.day.date, 1));
    for (const delivery of offeredIn(deliveries)) expectBookable(chosen, delivery);
    for (const pickup of pickups) {
      const [first] = offeredIn(deliveriesAfter(pickup));
      if (first) expectBookable(pickup, first);
    }
  });
  fc.assert(property, { seed: 17, numRuns: 100 });
  expect(Object.keys(seen).filter((kind) => seen[kind] === 0)).toEqual([]);
});
