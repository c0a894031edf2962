import type { RatingSortKey } from "@hamper/domain/ratings/rating";
import { sql } from "drizzle-orm";
import { byName } from "../../identity/people/by-name.ts";
import { orderSorts } from "../../orders/records/order-sorts.ts";
import { byInstant, byNumber, byText, type Sorts } from "../../platform/database/sort-values.ts";
import { ratedTechnicians, ratings } from "./tables.ts";

const firstTechnician = sql`(select min(${byName(ratedTechnicians.technicianId).value}) from ${ratedTechnicians} where ${ratedTechnicians.orderId} = ${ratings.orderId})`;

export function ratingSorts(): Sorts<RatingSortKey> {
  return {
    ...orderSorts(),
    stars: [byNumber(ratings.stars)],
    comment: [byText(ratings.comment)],
    technician: [byText(firstTechnician)],
    created: [byInstant(ratings.createdAt)],
  };
}
