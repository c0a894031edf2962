import { describe, expect, test } from "vitest";
import { dubai } from "../testing/dubai.ts";
import { aJob, jobs } from "../testing/order-records.ts";
import { badgeIds, judgeBadges } from "./badges.ts";
import { earningsOf } from "./earnings.ts";
import { withDayCounts } from "./tally.ts";

/** How Sara stands with a badge after these orders, oldest first. January is judged by default. */
function verdict(id, orders, at = "2027-02-03 00:00") {
  const dayCounts = orders
    .flatMap(earningsOf)
    .flatMap((earning) => (earning.personId === "sara" ? earning.dayCounts : []));
  const recentJobs = orders.toReversed();
  const recentStars = recentJobs.flatMap(({ rating }) => rating?.stars ?? []);
  return judgeBadges({ tallies: withDayCounts({}, dayCounts), recentJobs, recentStars }, dubai(at)).find(
    (badge) => badge.id === id,
  );
}

const late = { deliveredAt: "19:01" };
const byOffice = { markedBy: "sara" };
const after = (count, story) => [...jobs(count), aJob(story)];
const monthAt48 = (day) => [...jobs(4, { day, stars: 5 }), aJob({ day, stars: 4 })];
const twoMonthsAt48 = [...monthAt48("2026-11-30"), ...monthAt48("2026-12-01")];

const cases = {
  early_bird: { earns: jobs(10), misses: { "a minute late": after(9, late) } },
  punctual_pro: { earns: jobs(50), misses: { "a late pickup": after(49, { collectedAt: "11:01" }) } },
  always_there: {
    earns: after(9, { day: "2027-01-31" }),
    misses: {
      "one late job more": after(10, late),
      "the tenth in February": after(9, { day: "2027-02-01" }),
    },
  },
  shine_master: {
    earns: [...jobs(2, { stars: 5 }), aJob(), ...jobs(3, { stars: 5 }), aJob({ stars: 1 })],
    misses: {
      "four stars between": [...jobs(4, { stars: 5 }), aJob({ stars: 4 }), ...jobs(4, { stars: 5 })],
    },
  },
  spotless_record: {
    earns: [aJob({ complained: true }), ...jobs(20)],
    misses: { "a complaint between": [...after(19, { complained: true }), ...jobs(19)] },
  },
  five_star_champion: {
    earns: [...twoMonthsAt48, ...monthAt48("2027-01-12")],
    misses: {
      "4.75, which only rounds to 4.8": [
        ...twoMonthsAt48,
        ...jobs(6, { stars: 5 }),
        ...jobs(2, { stars: 4 }),
      ],
      "four ratings": [...twoMonthsAt48, ...jobs(4, { stars: 5 })],
      "a month off": ["2026-10-12", "2026-12-12", "2027-01-12"].flatMap(monthAt48),
    },
  },
  quick_closer: { earns: jobs(10), misses: { "61 minutes": after(9, { confirmedAfterMinutes: 61 }) } },
  closure_king: {
    earns: after(49, { confirmedAfterMinutes: 1440 }),
    misses: { "a day and a minute": after(49, { confirmedAfterMinutes: 1441 }) },
  },
  booking_beast: {
    earns: jobs(50),
    misses: { "a cancellation": [...jobs(49), { ...aJob(), stage: "cancelled" }] },
  },
  app_ace: {
    earns: jobs(10),
    misses: { "nine jobs": jobs(9), "a stop recorded by the office": after(10, byOffice) },
  },
  transparent_talker: {
    earns: after(19, { quotedAfterMinutes: 1440 }),
    misses: { "a day and a minute": after(19, { quotedAfterMinutes: 1441 }) },
  },
  perfect_week: {
    earns: after(4, { day: "2027-01-17", stars: 4 }),
    misses: {
      "the fifth on the next Monday": after(4, { day: "2027-01-18" }),
      "three stars": after(5, { stars: 3 }),
      "a complaint": after(5, { complained: true }),
      "a late job": after(5, late),
    },
  },
  flawless_month: {
    earns: jobs(20),
    misses: {
      "nineteen jobs": jobs(19),
      "three stars": after(20, { stars: 3 }),
      "a stop assigned after its slot began": after(20, { assignedAt: "10:01" }),
      "a delivery closed by the office": after(20, byOffice),
    },
  },
};

describe.each(badgeIds)("%s", (id) => {
  test("is just earned", () => {
    expect(verdict(id, cases[id].earns).earned).toBe(true);
  });

  test.each(Object.entries(cases[id].misses))("is just missed with %s", (_, orders) => {
    expect(verdict(id, orders).earned).toBe(false);
  });

  test("is not earned by doing nothing", () => {
    expect(verdict(id, [])).toMatchObject({ earned: false, progress: 0 });
  });
});

test.each([
  ["perfect_week", "2027-01-19 23:59", "2027-01-20 00:00"],
  ["booking_beast", "2027-02-02 23:59", "2027-02-03 00:00"],
])("%s waits until 48 hours after its period", (id, before, due) => {
  const waiting = verdict(id, jobs(50), before);

  expect(waiting).toMatchObject({ earned: false, progress: waiting.target });
  expect(verdict(id, jobs(50), due).earned).toBe(true);
});

test("progress is that of the present try", () => {
  expect(verdict("spotless_record", [...after(19, { complained: true }), ...jobs(3)]).progress).toBe(3);
  expect(verdict("always_there", [...jobs(9), ...jobs(2, { day: "2027-02-01" })]).progress).toBe(2);
});
