import { success, successSchema } from "@hamper/domain/answer";
import { SeriesView, Skip } from "@hamper/domain/series/series";
import * as v from "valibot";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { LinkParams, orderAtLink } from "../links/order-at-link.ts";
import { findOrder } from "../records/find-orders.ts";
import { skipPickup, stopSeries } from "./change-series.ts";
import { seriesView } from "./series-view.ts";

export function seriesRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const anyone = { access: "public" } as const;
  const office = { access: "office" } as const;
  const response = { 200: successSchema(v.nullable(SeriesView)) };

  api.post(
    "/api/order-links/:token/series/skip",
    { config: anyone, schema: { params: LinkParams, body: Skip, response } },
    async ({ params, body }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      await skipPickup(installation, caller, order, body);
      return success(await seriesView(installation, order));
    },
  );

  api.post(
    "/api/order-links/:token/series/stop",
    { config: anyone, schema: { params: LinkParams, response } },
    async ({ params }) => {
      const { caller, order } = await orderAtLink(db, params.token);
      await stopSeries(installation, caller, order);
      return success(await seriesView(installation, order));
    },
  );

  api.get(
    "/api/orders/:id/series",
    { config: office, schema: { params: IdParams, response } },
    async ({ caller, params }) =>
      success(await seriesView(installation, await findOrder(db, caller.partner.id, params.id))),
  );

  api.post(
    "/api/orders/:id/series/skip",
    { config: office, schema: { params: IdParams, body: Skip, response } },
    async ({ caller, params, body }) => {
      const order = await findOrder(db, caller.partner.id, params.id);
      await skipPickup(installation, caller, order, body);
      return success(await seriesView(installation, order));
    },
  );

  api.post(
    "/api/orders/:id/series/stop",
    { config: office, schema: { params: IdParams, response } },
    async ({ caller, params }) => {
      const order = await findOrder(db, caller.partner.id, params.id);
      await stopSeries(installation, caller, order);
      return success(await seriesView(installation, order));
    },
  );
}
