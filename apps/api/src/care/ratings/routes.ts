import { orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listRatings, ratableTechnicians, ratingSummary } from "./list-ratings.ts";
import { rateOrder } from "./rate-order.ts";

export function ratingRoutes(api: Api, installation: Installation): void {
  const { db } = installation;

  api.handle("POST /api/order-links/:token/rating", async ({ params, body }) => {
    const { caller, order } = await orderAtLink(db, params.token);
    const rating = await rateOrder(installation, caller, order.id, body);
    return { rating, canRate: false };
  });

  api.handle("GET /api/ratings", ({ caller, query }) => listRatings(db, caller.partner.id, query));

  api.handle("GET /api/ratings/summary", ({ caller, query }) => ratingSummary(db, caller.partner.id, query));

  api.handle("GET /api/ratings/technicians", ({ caller }) => ratableTechnicians(db, caller.partner.id));
}
