import type { Hours } from "@hamper/domain/scheduling/hours";
import { addDays } from "@hamper/domain/time/dubai-time";
import { today } from "../timing.ts";
import { settingsPage } from "./settings-page.ts";

export const lateHours: Hours = { opens: "09:00", closes: "02:00", breaks: [{ from: "13:00", to: "14:30" }] };

const days: Hours[] = [lateHours, { opens: "09:00", closes: "24:00" }, { opens: "08:30", closes: "21:00" }];
const ramadan: Hours = { opens: "10:00", closes: "03:00", breaks: [{ from: "17:00", to: "20:00" }] };

const windows = [
  { from: "09:00", to: "11:00" },
  { from: "11:00", to: "12:30" },
  { from: "17:00", to: "20:00" },
  { from: "20:30", to: "22:00" },
  { from: "00:30", to: "01:30" },
];

/** They move no order, though it is booked for a time that is now closed. */
export const openingHours = settingsPage("hours", 0.06, {
  changeHours: (_, { random }) => ({ openingHours: Array.from({ length: 7 }, () => random.pick(days)) }),
  addRamadan(_, me) {
    const from = addDays(today(me), me.random.below(3));
    return { specialHours: [{ name: "Ramadan", from, to: addDays(from, 2), hours: ramadan }] };
  },
  closeForADay: (_, me) => ({ closedDates: [addDays(today(me), 2)] }),
  switchOwnWindows({ ownWindows }) {
    const own = ownWindows.pickup.length > 0 ? [] : windows;
    return { ownWindows: { pickup: own, delivery: own } };
  },
  changeSameDay: (_, { random }) => ({
    sameDay: random.pick([null, { hours: 3, percent: 33 }, { hours: 6, percent: 120 }]),
  }),
});
