import fc from "fast-check";
import { expect, test } from "vitest";
import { emptiestHour, hasRoom } from "./capacity.ts";
import { slotOf } from "./slot.ts";

test("a wide slot takes its emptiest hour, and of those the earliest", () => {
  const loads = [
    { date: "2027-01-12", hour: 9, stops: 1 },
    { date: "2027-01-13", hour: 10, stops: 5 },
  ];
  expect(emptiestHour(slotOf("2027-01-12", "09:00-12:00"), loads)).toEqual({
    date: "2027-01-12",
    hour: 10,
    stops: 0,
  });
});

test("with no limit there is always room", () => {
  expect(hasRoom({ date: "2027-01-12", hour: 9, stops: 10_000 }, null)).toBe(true);
});

test("bookings and cancellations never oversell an hour, nor turn anyone away from a free one", () => {
  const booking = fc.record({
    date: fc.constantFrom("2027-01-12", "2027-01-13"),
    hours: fc.constantFrom([9], [10], [11], [9, 10], [10, 11], [9, 10, 11]),
  });
  const steps = fc.array(fc.oneof({ arbitrary: booking, weight: 4 }, fc.nat()), {
    maxLength: 60,
    size: "max",
  });
  const property = fc.property(fc.integer({ min: 1, max: 3 }), steps, (limit, steps) => {
    const places = [];
    for (const step of steps) {
      if (typeof step === "number") {
        places.splice(step % places.length, 1);
        continue;
      }
      const { date, hours } = step;
      const taken = (hour) => places.filter((place) => place.date === date && place.hour === hour).length;
      const place = emptiestHour(
        { date, startMinute: hours[0] * 60, endMinute: (hours.at(-1) + 1) * 60 },
        places,
      );
      expect(hasRoom(place, limit)).toBe(hours.some((hour) => taken(hour) < limit));
      if (hasRoom(place, limit)) places.push({ ...place, stops: 1 });
      expect(hours).toContain(place.hour);
      expect(taken(place.hour)).toBeLessThanOrEqual(limit);
    }
  });
  fc.assert(property, { seed: 1 });
});
