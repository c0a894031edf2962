import type { LeaderboardEntry, LeaderboardQuery } from "@hamper/domain/gamification/leaderboard";
import type {
  NewRedemption,
  RedemptionDecision,
  RewardId,
  RewardShop,
} from "@hamper/domain/gamification/rewards";
import type { LedgerLine, Standing } from "@hamper/domain/gamification/standing";
import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { api } from "../../api.ts";
import { queryClient } from "../../query-client.ts";

const topic = "gamification";
const linesPerPage = 10;

/** Polled as well as announced, since quests begin and end by the clock. */
export function useStanding(id: string): UseQueryResult<Standing> {
  return useQuery({
    queryKey: [topic, "standing", id],
    queryFn: () => api("GET /api/standings/:id", { params: { id } }),
    refetchInterval: 60_000,
  });
}

export function useLedger(id: string): UseInfiniteQueryResult<LedgerLine[]> {
  return useInfiniteQuery({
    queryKey: [topic, "ledger", id],
    queryFn: ({ pageParam: cursor }) =>
      api("GET /api/standings/:id/ledger", { params: { id }, query: { cursor, limit: linesPerPage } }),
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ lines }) => lines),
  });
}

export function useLeaderboard(query: LeaderboardQuery): UseQueryResult<LeaderboardEntry[]> {
  return useQuery({
    queryKey: [topic, "leaderboard", query],
    queryFn: () => api("GET /api/leaderboard", { query }),
    placeholderData: keepPreviousData,
  });
}

export function useRewardShop(): UseQueryResult<RewardShop> {
  return useQuery({ queryKey: [topic, "rewards"], queryFn: () => api("GET /api/rewards") });
}

export function switchReward(reward: RewardId, offered: boolean, key: string): Promise<void> {
  return api("PUT /api/rewards/:reward", { params: { reward }, body: { offered }, key }).then(refresh);
}

export function redeem(body: NewRedemption): Promise<void> {
  return api("POST /api/redemptions", { body }).then(refresh);
}

export function decideRedemption(id: string, body: RedemptionDecision, key: string): Promise<void> {
  return api("PATCH /api/redemptions/:id", { params: { id }, body, key }).then(refresh);
}

function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [topic] });
}
