import { Random } from "@hamper/domain/solver/random";
import {
  addDays,
  dubaiDate,
  dubaiInstant,
  dubaiMinute,
  hourMs,
  minuteMs,
  weekdayOf,
} from "@hamper/domain/time/dubai-time";
import { inventStory, type Premise } from "./invent-story.ts";
import type { Cast, Deed, Story } from "./story.ts";

export const historyDays = 92;

/** Monday first. About 290 a month. */
const ordersByWeekday = [10, 8, 8, 9, 9, 12, 11];

/** Orders that stop short, so that every screen has work whatever the hour. Days count from today. */
const waiting: {
  count: number;
  pickupDay: number;
  deliveryDay?: number;
  before: Deed["action"];
  plot?: "quoted";
}[] = [
  { count: 2, pickupDay: 2, before: "send_quote", plot: "quoted" },
  { count: 2, pickupDay: 2, before: "accept_quote", plot: "quoted" },
  { count: 3, pickupDay: 1, before: "assign" },
  { count: 2, pickupDay: 1, before: "dispatch_pickup" },
  { count: 3, pickupDay: 0, before: "assign" },
  { count: 3, pickupDay: 0, before: "dispatch_pickup" },
  { count: 3, pickupDay: 0, before: "start_pickup" },
  { count: 2, pickupDay: -1, deliveryDay: 1, before: "start_cleaning" },
  { count: 2, pickupDay: -1, deliveryDay: 1, before: "mark_ready" },
  { count: 4, pickupDay: -2, deliveryDay: 0, before: "dispatch_delivery" },
  { count: 1, pickupDay: -2, deliveryDay: 0, before: "mark_delivered" },
  { count: 3, pickupDay: -3, deliveryDay: -1, before: "confirm_delivery" },
];

/** Three months of stories, as far as they have got by `now`, in the order of their booking. */
export function inventHistory(cast: Cast, now: Date): Story[] {
  return [...ordinaryStories(cast, now), ...waitingStories(cast, now)].sort(
    (a, b) => +a.bookedAt - +b.bookedAt,
  );
}

function* ordinaryStories(cast: Cast, now: Date): Generator<Story> {
  for (let daysAgo = historyDays; daysAgo >= 0; daysAgo--) {
    const date = addDays(dubaiDate(now), -daysAgo);
    const random = new Random(9000 + daysAgo);
    const usual = (ordersByWeekday[weekdayOf(date)] ?? 0) + random.below(5) - 2;
    // The waiting work makes up the rest of the last days.
    for (let count = daysAgo > 4 ? usual : usual / 2; count > 0; count--) {
      const bookedAt = dubaiInstant(date, 8 * 60 + random.below(13 * 60));
      const plot = random.chance(0.91) ? "usual" : random.pick(["quoted", "cancelled"] as const);
      const story = inventStory(random, cast, {
        bookedAt,
        plot,
        pickupDate: addDays(date, random.pick([1, 1, 2])),
      });
      if (+bookedAt < +now - 3 * hourMs)
        yield { ...story, scenes: story.scenes.filter(({ at }) => at <= now) };
    }
  }
}

function* waitingStories(cast: Cast, now: Date): Generator<Story> {
  const random = new Random(8000);
  const day = (days: number): string => addDays(dubaiDate(now), days);
  for (const { count, pickupDay, deliveryDay, before, plot = "usual" } of waiting) {
    for (let index = 0; index < count; index++) {
      const premise: Premise = {
        plot,
        bookedAt: dubaiInstant(day(Math.min(-1, pickupDay - 1)), 9 * 60 + random.below(8 * 60)),
        pickupDate: day(pickupDay),
        fromHour: pickupDay === 0 ? Math.floor(dubaiMinute(now) / 60) + 1 : 9,
        deliveryDate: deliveryDay === undefined ? undefined : day(deliveryDay),
        driver: cast.technicians[index % 3],
      };
      const story = inventStory(random, cast, premise);
      const scenes = story.scenes.slice(
        0,
        story.scenes.findIndex(({ deed }) => deed.action === before),
      );
      const noLaterThanNow = (at: Date, left: number): Date =>
        new Date(Math.min(+at, +now - left * minuteMs));
      yield {
        ...story,
        scenes: scenes.map((scene, done) => ({
          ...scene,
          at: noLaterThanNow(scene.at, scenes.length - done),
        })),
      };
    }
  }
}
