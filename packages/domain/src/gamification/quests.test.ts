import { expect, test } from "vitest";
import { dubai } from "../testing/dubai.ts";
import { aJob, jobs } from "../testing/order-records.ts";
import { earningsOf } from "./earnings.ts";
import { questsOf } from "./quests.ts";
import { withDayCounts } from "./tally.ts";
import { describeTimeLeft } from "./time-left.ts";

const tuesdayNight = dubai("2027-01-12 23:00");

function questsAfter(orders, now = tuesdayNight) {
  const dayCounts = orders
    .flatMap(earningsOf)
    .flatMap((earning) => (earning.personId === "sara" ? earning.dayCounts : []));
  return Object.fromEntries(
    questsOf("coordinator", withDayCounts({}, dayCounts), now).map((quest) => [quest.id, quest]),
  );
}

test.each([
  ["first_responder", 15, jobs(3), [...jobs(2), aJob({ day: "2027-01-11" })]],
  ["rating_booster", 50, jobs(5, { stars: 5 }), [...jobs(4, { stars: 5 }), aJob({ stars: 4 })]],
  ["kpi_master", 200, jobs(10), jobs(9)],
  ["kpi_master", 200, jobs(11), [...jobs(10), aJob({ markedBy: "sara" })]],
])("%s pays %i when its target is met, and not before", (id, reward, enough, short) => {
  expect(questsAfter(enough)[id]).toMatchObject({ isCompleted: true, reward });
  expect(questsAfter(short)[id].isCompleted).toBe(false);
});

test("quests end with Dubai's day, week and month", () => {
  const endsAt = (now) =>
    Object.values(questsAfter([], dubai(now))).map(({ expiresAt }) => new Date(expiresAt));

  expect(endsAt("2027-01-31 23:59")).toEqual(Array(3).fill(dubai("2027-02-01 00:00")));
  expect(endsAt("2027-02-01 00:00")).toEqual(
    ["02-02", "02-08", "03-01"].map((day) => dubai(`2027-${day} 00:00`)),
  );
});

test("a technician is not asked to accept bookings", () => {
  expect(questsOf("technician", {}, tuesdayNight).map(({ type }) => type)).toEqual(["weekly", "monthly"]);
});

test.each([
  ["2027-01-18 00:00", "5d 1h left"],
  ["2027-01-13 22:59", "23h left"],
  ["2027-01-12 23:59", "Under 1h left"],
  ["2027-01-12 23:00", "Expired"],
])("until %s there is: %s", (end, text) => {
  expect(describeTimeLeft(dubai(end).getTime(), tuesdayNight)).toBe(text);
});
