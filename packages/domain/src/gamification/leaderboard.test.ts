import { expect, test } from "vitest";
import { leaderboardOf } from "./leaderboard.ts";

const person = (userId, points, rating = null, bookings = 0) => ({
  userId,
  userName: userId,
  points,
  rating,
  bookings,
});
const places = (entries) => entries.map(({ rank, userId }) => `${rank} ${userId}`);

test("each sort compares unrounded figures, equals share a rank, and the unrated come last", () => {
  const team = [person("Ali", 50, 4.76, 9), person("Omar", 70, null, 9), person("Sara", 60, 4.84, 2)];

  expect(places(leaderboardOf(team, "points", "Ali"))).toEqual(["1 Omar", "2 Sara", "3 Ali"]);
  expect(places(leaderboardOf(team, "rating", "Ali"))).toEqual(["1 Sara", "2 Ali", "3 Omar"]);
  expect(places(leaderboardOf(team, "bookings", "Ali"))).toEqual(["1 Omar", "1 Ali", "3 Sara"]);
});

test("someone outside the top ten sees their own place beneath it", () => {
  const team = Array.from({ length: 15 }, (_, index) => person(`P${index + 1}`, 100 - index));

  expect(leaderboardOf(team, "points", "P10")).toHaveLength(10);
  expect(places(leaderboardOf(team, "points", "P13")).slice(9)).toEqual(["10 P10", "13 P13"]);
});
