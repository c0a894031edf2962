import type { LeaderboardEntry, LeaderboardQuery } from "@hamper/domain/gamification/leaderboard";
import type {
  NewRedemption,
  RedemptionDecision,
  RewardId,
  RewardShop,
} from "@hamper/domain/gamification/rewards";
import type { LedgerLine, LedgerPage, Standing } from "@hamper/domain/gamification/standing";
import type { ApiRequest } from "@hamper/ui/api";
import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

const topic = "gamification";
const linesPerPage = 10;

/** Polled as well as announced, since quests begin and end by the clock. */
export function useStanding(id: string): UseQueryResult<Standing> {
  return useQuery({
    queryKey: [topic, "standing", id],
    queryFn: () => fetchData<Standing>(`/api/standings/${encodeURIComponent(id)}`),
    refetchInterval: 60_000,
  });
}

export function useLedger(id: string): UseInfiniteQueryResult<LedgerLine[]> {
  return useInfiniteQuery({
    queryKey: [topic, "ledger", id],
    queryFn: ({ pageParam: cursor }) =>
      fetchData<LedgerPage>(`/api/standings/${id}/ledger`, { query: { cursor, limit: linesPerPage } }),
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ lines }) => lines),
  });
}

export function useLeaderboard(query: LeaderboardQuery): UseQueryResult<LeaderboardEntry[]> {
  return useQuery({
    queryKey: [topic, "leaderboard", query],
    queryFn: () => fetchData<LeaderboardEntry[]>("/api/leaderboard", { query }),
    placeholderData: keepPreviousData,
  });
}

export function useRewardShop(): UseQueryResult<RewardShop> {
  return useQuery({ queryKey: [topic, "rewards"], queryFn: () => fetchData<RewardShop>("/api/rewards") });
}

export function switchReward(reward: RewardId, offered: boolean): Promise<void> {
  return change(`/api/rewards/${reward}`, { method: "PUT", json: { offered } });
}

export function redeem(json: NewRedemption): Promise<void> {
  return change("/api/redemptions", { method: "POST", json });
}

export function decideRedemption(id: string, json: RedemptionDecision): Promise<void> {
  return change(`/api/redemptions/${id}`, { method: "PATCH", json });
}

async function change(path: string, request: ApiRequest): Promise<void> {
  await fetchData(path, request);
  await queryClient.invalidateQueries({ queryKey: [topic] });
}
