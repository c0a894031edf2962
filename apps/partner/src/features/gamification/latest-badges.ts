import type { Badge, Standing } from "@hamper/domain/gamification/standing";

/** Unlocked badges, newest first. */
export function latestBadges({ badges, badgesUnlocked }: Standing, count = badgesUnlocked.length): Badge[] {
  return badgesUnlocked
    .toReversed()
    .slice(0, count)
    .flatMap((id) => badges.filter((badge) => badge.id === id));
}
