import * as v from "valibot";
import { roles } from "../people/roles.ts";
import { perks } from "./rewards.ts";

export const leaderboardSorts = ["points", "rating", "bookings"] as const;
export type LeaderboardSort = (typeof leaderboardSorts)[number];

const leaderboardSize = 10;

export const LeaderboardQuery = v.object({
  sort: v.optional(v.picklist(leaderboardSorts), "points"),
  role: v.optional(v.picklist(roles)),
});
export type LeaderboardQuery = v.InferOutput<typeof LeaderboardQuery>;

export const LeaderboardEntry = v.object({
  userId: v.string(),
  userName: v.string(),
  role: v.picklist(roles),
  points: v.number(),
  rating: v.nullable(v.number()),
  /** Their jobs: delivered orders that they accepted or drove. */
  bookings: v.number(),
  perks: v.array(v.picklist(perks)),
  rank: v.number(),
});
export type LeaderboardEntry = v.InferOutput<typeof LeaderboardEntry>;

type UnrankedEntry = Omit<LeaderboardEntry, "rank">;

/** The top ten, and beneath them the viewer if they are further down. Equal figures share a rank. */
export function leaderboardOf(
  unranked: UnrankedEntry[],
  sort: LeaderboardSort,
  viewerId: string,
): LeaderboardEntry[] {
  const figure = (entry: UnrankedEntry): number => entry[sort] ?? 0;
  const sorted = unranked.toSorted(
    (a, b) => figure(b) - figure(a) || b.points - a.points || a.userName.localeCompare(b.userName),
  );
  return sorted
    .filter(({ userId }, place) => place < leaderboardSize || userId === viewerId)
    .map((shown) => ({ ...shown, rank: sorted.findIndex((other) => figure(other) === figure(shown)) + 1 }));
}
