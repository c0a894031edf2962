import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import {
  CustomerRating,
  NewRating,
  RatedTechnician,
  Rating,
  RatingFilter,
  RatingQuery,
  RatingSummary,
} from "../ratings/rating.ts";
import { LinkParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const ratingRoutes = {
  "GET /api/ratings": { access: "office", query: RatingQuery, answer: pageSchema(Rating) },
  "GET /api/ratings/summary": { access: "office", query: RatingFilter, data: RatingSummary },
  "GET /api/ratings/technicians": { access: "office", data: v.array(RatedTechnician) },
  "POST /api/order-links/:token/rating": {
    access: "public",
    scope: "orders:write",
    params: LinkParams,
    body: NewRating,
    status: 201,
    data: CustomerRating,
  },
} satisfies Routes;
