import { m } from "@hamper/messages";
import { addDays, dubaiDate } from "../time/dubai-time.ts";
import type { Availability, DayChoice, DeliveryDayChoice } from "./availability.ts";

/** Lists each slot after midnight under its own date, so that a day's `date` and a slot's `time` always book that slot. */
export function byOwnDate({ now, pickup, delivery }: Availability): Availability {
  const today = dubaiDate(new Date(now));
  return {
    now,
    pickup: regrouped(pickup, (last) => last).filter(({ date }) => date >= today),
    delivery: regrouped(delivery.map(withNightPriced), (last) => ({
      ...last,
      daysAfterPickup: last.daysAfterPickup + 1,
    })).filter(({ date }) => date >= today),
  };
}

/** A night whose own date is not listed needs a further day, which `following` makes from its evening's. */
function regrouped<Day extends DayChoice>(days: Day[], following: (last: Day) => Day): Day[] {
  const dates = days.flatMap((day, index) => {
    const next = addDays(day.date, 1);
    const needsNext = days[index + 1]?.date !== next && day.slots.some(({ evening }) => evening);
    return needsNext ? [day, { ...following(day), date: next }] : [day];
  });
  return dates.map((day) => {
    const slots = days.flatMap((from) => from.slots.filter(({ date = from.date }) => date === day.date));
    const available = slots.some((slot) => slot.available);
    const reason = slots.at(-1)?.reason ?? day.reason ?? m.hours_only_after_midnight();
    return { ...day, available, reason: available ? null : reason, slots };
  });
}

function withNightPriced(day: DeliveryDayChoice): DeliveryDayChoice {
  return {
    ...day,
    slots: day.slots.map((slot) =>
      slot.evening ? { ...slot, express: day.express, sameDay: day.sameDay } : slot,
    ),
  };
}
