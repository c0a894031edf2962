import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderAtLink } from "../links/order-at-link.ts";
import { findOrder } from "../records/find-orders.ts";
import { skipPickup, stopSeries } from "./change-series.ts";
import { seriesView } from "./series-view.ts";

export function seriesRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("POST /api/order-links/:token/series/skip", async ({ params, body }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    await skipPickup(installation, caller, order, body);
    return seriesView(installation, order);
  });

  api.handle("POST /api/order-links/:token/series/stop", async ({ params }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    await stopSeries(installation, caller, order);
    return seriesView(installation, order);
  });

  api.handle("GET /api/orders/:id/series", async ({ caller, params }) =>
    seriesView(installation, await findOrder(db, caller.partner.id, params.id)),
  );

  api.handle("POST /api/orders/:id/series/skip", async ({ caller, params, body }) => {
    const order = await findOrder(db, caller.partner.id, params.id);
    await skipPickup(installation, caller, order, body);
    return seriesView(installation, order);
  });

  api.handle("POST /api/orders/:id/series/stop", async ({ caller, params }) => {
    const order = await findOrder(db, caller.partner.id, params.id);
    await stopSeries(installation, caller, order);
    return seriesView(installation, order);
  });
}
