import * as v from "valibot";
import { LeaderboardEntry, LeaderboardQuery } from "../gamification/leaderboard.ts";
import {
  NewRedemption,
  RedemptionDecision,
  RewardShop,
  RewardSwitch,
  rewardIds,
} from "../gamification/rewards.ts";
import { LedgerPage, Standing } from "../gamification/standing.ts";
import { Paging } from "../input/paging.ts";
import { IdParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const gamificationRoutes = {
  "GET /api/standings/:id": { access: "own_account", params: IdParams, data: Standing },
  "GET /api/standings/:id/ledger": {
    access: "own_account",
    params: IdParams,
    query: Paging,
    data: LedgerPage,
  },
  "GET /api/leaderboard": { access: "own_account", query: LeaderboardQuery, data: v.array(LeaderboardEntry) },
  "GET /api/rewards": { access: "own_account", data: RewardShop },
  "PUT /api/rewards/:reward": {
    access: "people",
    params: v.object({ reward: v.picklist(rewardIds) }),
    body: RewardSwitch,
    data: Nothing,
  },
  "POST /api/redemptions": { access: "own_account", body: NewRedemption, data: Nothing },
  "PATCH /api/redemptions/:id": {
    access: "people",
    params: IdParams,
    body: RedemptionDecision,
    data: Nothing,
  },
} satisfies Routes;
