import { m } from "@hamper/messages";

export type Level = { level: number; minPoints: number; title: () => string };

const firstLevel: Level = { level: 1, minPoints: 0, title: m.level_1 };

export const levels: Level[] = [
  firstLevel,
  { level: 2, minPoints: 101, title: m.level_2 },
  { level: 3, minPoints: 501, title: m.level_3 },
  { level: 4, minPoints: 1501, title: m.level_4 },
  { level: 5, minPoints: 3001, title: m.level_5 },
  { level: 6, minPoints: 5001, title: m.level_6 },
  { level: 7, minPoints: 10_001, title: m.level_7 },
  { level: 8, minPoints: 20_001, title: m.level_8 },
];

export type LevelProgress = { current: Level; next: Level | null; pointsToNext: number; percent: number };

export function levelProgress(points: number): LevelProgress {
  const current = levels.findLast((level) => points >= level.minPoints) ?? firstLevel;
  const next = levels[current.level];
  if (!next) return { current, next: null, pointsToNext: 0, percent: 100 };
  const percent = (100 * (points - current.minPoints)) / (next.minPoints - current.minPoints);
  return { current, next, pointsToNext: next.minPoints - points, percent };
}
