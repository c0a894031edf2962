import { leaderboardSorts } from "@hamper/domain/gamification/leaderboard";
import { roles } from "@hamper/domain/people/roles";
import { useSearch } from "@tanstack/react-router";
import * as v from "valibot";
import { type SearchChange, useSearchChange } from "../../components/use-search-change.ts";
import { searchParam } from "../../search-param.ts";

export const tabs = ["overview", "badges", "leaderboard", "quests", "rewards"] as const;
export type Tab = (typeof tabs)[number];

export const GamificationSearch = v.object({
  /** Whose page it is, when not one's own. */
  userId: searchParam(v.string()),
  tab: searchParam(v.picklist(tabs)),
  sort: searchParam(v.picklist(leaderboardSorts)),
  role: searchParam(v.picklist(roles)),
});
type GamificationSearch = v.InferOutput<typeof GamificationSearch>;

export function useGamificationSearch(): GamificationSearch & SearchChange<GamificationSearch> {
  return { ...useSearch({ from: "/_shell/gamification/" }), ...useSearchChange<GamificationSearch>() };
}
