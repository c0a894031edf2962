import { pageSchema, success, successSchema } from "@hamper/domain/answer";
import {
  CustomerRating,
  NewRating,
  RatedTechnician,
  Rating,
  RatingFilter,
  RatingQuery,
  RatingSummary,
} from "@hamper/domain/ratings/rating";
import * as v from "valibot";
import { LinkParams, orderAtLink } from "../../orders/links/order-at-link.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listRatings, ratableTechnicians, ratingSummary } from "./list-ratings.ts";
import { rateOrder } from "./rate-order.ts";

export function ratingRoutes(api: Api, installation: Installation): void {
  const { db } = installation;
  const anyone = { access: "public" } as const;
  const office = { access: "office" } as const;

  api.post(
    "/api/order-links/:token/rating",
    {
      config: anyone,
      schema: { params: LinkParams, body: NewRating, response: { 201: successSchema(CustomerRating) } },
    },
    async ({ params, body }, reply) => {
      const { caller, order } = await orderAtLink(db, params.token);
      const rating = await rateOrder(installation, caller, order.id, body);
      reply.code(201);
      return success({ rating, canRate: false });
    },
  );

  api.get(
    "/api/ratings",
    { config: office, schema: { querystring: RatingQuery, response: { 200: pageSchema(Rating) } } },
    ({ caller, query }) => listRatings(db, caller.partner.id, query),
  );

  api.get(
    "/api/ratings/summary",
    {
      config: office,
      schema: { querystring: RatingFilter, response: { 200: successSchema(RatingSummary) } },
    },
    async ({ caller, query }) => success(await ratingSummary(db, caller.partner.id, query)),
  );

  api.get(
    "/api/ratings/technicians",
    { config: office, schema: { response: { 200: successSchema(v.array(RatedTechnician)) } } },
    async ({ caller }) => success(await ratableTechnicians(db, caller.partner.id)),
  );
}
