import { success, successSchema } from "@hamper/domain/answer";
import { LeaderboardEntry, LeaderboardQuery } from "@hamper/domain/gamification/leaderboard";
import {
  NewRedemption,
  RedemptionDecision,
  RewardShop,
  RewardSwitch,
  rewardIds,
} from "@hamper/domain/gamification/rewards";
import { LedgerPage, Standing } from "@hamper/domain/gamification/standing";
import { Paging } from "@hamper/domain/input/paging";
import * as v from "valibot";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readLeaderboard } from "./read-leaderboard.ts";
import { readLedger, readStanding } from "./read-standing.ts";
import { decideRedemption, readRewardShop, redeem, switchReward } from "./rewards.ts";

export function gamificationRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const everyone = { access: "own_account" } as const;
  const managers = { access: "people" } as const;
  const done = { 200: successSchema(v.null()) };

  api.get(
    "/api/standings/:id",
    { config: everyone, schema: { params: IdParams, response: { 200: successSchema(Standing) } } },
    async ({ caller, params }) => success(await readStanding(installation, caller, params.id)),
  );

  api.get(
    "/api/standings/:id/ledger",
    {
      config: everyone,
      schema: { params: IdParams, querystring: Paging, response: { 200: successSchema(LedgerPage) } },
    },
    async ({ caller, params, query }) => success(await readLedger(installation, caller, params.id, query)),
  );

  api.get(
    "/api/leaderboard",
    {
      config: everyone,
      schema: { querystring: LeaderboardQuery, response: { 200: successSchema(v.array(LeaderboardEntry)) } },
    },
    async ({ caller, query }) => success(await readLeaderboard(installation, caller, query)),
  );

  api.get(
    "/api/rewards",
    { config: everyone, schema: { response: { 200: successSchema(RewardShop) } } },
    async ({ caller }) => success(await readRewardShop(db, caller)),
  );

  api.put(
    "/api/rewards/:reward",
    {
      config: managers,
      schema: { params: v.object({ reward: v.picklist(rewardIds) }), body: RewardSwitch, response: done },
    },
    async ({ caller, params, body }) => {
      await switchReward(db, caller.partner.id, params.reward, body.offered);
      return success(null);
    },
  );

  api.post(
    "/api/redemptions",
    { config: everyone, schema: { body: NewRedemption, response: done } },
    async ({ caller, body }) => {
      await redeem(installation, caller, body);
      return success(null);
    },
  );

  api.patch(
    "/api/redemptions/:id",
    { config: managers, schema: { params: IdParams, body: RedemptionDecision, response: done } },
    async ({ caller, params, body }) => {
      await decideRedemption(db, caller.partner.id, params.id, body);
      return success(null);
    },
  );
}
