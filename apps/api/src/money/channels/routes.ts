import { pageOf } from "../../platform/database/paging.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { channelsOf } from "./channels-of.ts";
import { dealingsOf } from "./dealings-of.ts";
import { recordPayout, voidPayout } from "./payouts.ts";
import { setRate } from "./set-rate.ts";
import { statementOf } from "./statement-of.ts";
import { statementOrders } from "./statement-orders.ts";

export function channelMoneyRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("GET /api/channel-statements", async ({ caller, query }) => {
    const statements = [];
    for (const channel of await channelsOf(db, caller, query.channelId))
      statements.push(await statementOf(db, caller.partner.id, channel, query));
    return statements;
  });

  api.handle("GET /api/channel-statements/orders", async ({ caller, query }) => {
    const all = await statementOrders(
      db,
      caller.partner.id,
      await channelsOf(db, caller, query.channelId),
      query,
    );
    const unseen = all.filter(({ cursor }) => query.cursor === undefined || cursor < query.cursor);
    return pageOf(unseen, query, (order) => order);
  });

  api.handle("GET /api/channels/:id/dealings", async ({ caller, params }) => {
    await channelsOf(db, caller, params.id);
    return dealingsOf(db, params.id);
  });

  api.handle("PUT /api/channels/:id/commission", async ({ caller, params, body }) => {
    await setRate(installation, caller, params.id, body);
    return dealingsOf(db, params.id);
  });

  api.handle("POST /api/channels/:id/payouts", async ({ caller, params, body }) => {
    await recordPayout(installation, caller, params.id, body);
    return dealingsOf(db, params.id);
  });

  api.handle("POST /api/channels/:id/voids", async ({ caller, params, body }) => {
    await voidPayout(installation, caller, params.id, body.payoutId);
    return dealingsOf(db, params.id);
  });
}
