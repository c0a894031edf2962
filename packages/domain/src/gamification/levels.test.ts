import { expect, test } from "vitest";
import { levelProgress } from "./levels.ts";

test.each([
  [1, "Trainee Trooper", 0, 100],
  [2, "Service Scout", 101, 500],
  [3, "Bronze Builder", 501, 1500],
  [4, "Silver Specialist", 1501, 3000],
  [5, "Gold Guru", 3001, 5000],
  [6, "Platinum Pro", 5001, 10_000],
  [7, "Diamond Dynamo", 10_001, 20_000],
  [8, "Master Service Provider", 20_001, 1_000_000],
])("level %i, %s, runs from %i to %i points", (level, title, from, to) => {
  for (const { current } of [from, to].map(levelProgress))
    expect([current.level, current.title()]).toEqual([level, title]);
});

test("progress runs from one level's minimum to the next, and is full at the top", () => {
  expect(levelProgress(101)).toMatchObject({ percent: 0, pointsToNext: 400 });
  expect(levelProgress(201)).toMatchObject({ percent: 25, pointsToNext: 300 });
  expect(levelProgress(20_001)).toMatchObject({ percent: 100, pointsToNext: 0, next: null });
});
