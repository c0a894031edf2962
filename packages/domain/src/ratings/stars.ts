import { m } from "@hamper/messages";

/** Best first. */
export const starLevels = [5, 4, 3, 2, 1] as const;
export type Stars = (typeof starLevels)[number];

export const starLabels: Record<Stars, () => string> = {
  5: m.rating_excellent,
  4: m.rating_very_good,
  3: m.rating_good,
  2: m.rating_fair,
  1: m.rating_poor,
};

/** Ratings at or under this are worth a call, so the office is told of them. */
export const lowStars = 2;
