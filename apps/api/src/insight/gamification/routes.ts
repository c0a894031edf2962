import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readLeaderboard } from "./read-leaderboard.ts";
import { readLedger, readStanding } from "./read-standing.ts";
import { decideRedemption, readRewardShop, redeem, switchReward } from "./rewards.ts";

export function gamificationRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/standings/:id", ({ caller, params }) => readStanding(installation, caller, params.id));

  api.handle("GET /api/standings/:id/ledger", ({ caller, params, query }) =>
    readLedger(installation, caller, params.id, query),
  );

  api.handle("GET /api/leaderboard", ({ caller, query }) => readLeaderboard(installation, caller, query));

  api.handle("GET /api/rewards", ({ caller }) => readRewardShop(db, caller));

  api.handle("PUT /api/rewards/:reward", ({ caller, params, body }) =>
    switchReward(db, caller.partner.id, params.reward, body.offered),
  );

  api.handle("POST /api/redemptions", ({ caller, body }) => redeem(installation, caller, body));

  api.handle("PATCH /api/redemptions/:id", ({ caller, params, body }) =>
    decideRedemption(db, caller.partner.id, params.id, body),
  );
}
