import type { RatingSortKey } from "@hamper/domain/ratings/rating";
import { type SQL, sql } from "drizzle-orm";
import { people } from "../../identity/people/tables.ts";
import { orderSorts } from "../../orders/records/order-sorts.ts";
import { byInstant, byNumber, byText, type Sorts } from "../../platform/database/sort-values.ts";
import { ratedTechnicians, ratings } from "./tables.ts";

/** The query has joined `orders` and `firstTechnicians`. */
export function ratingSorts(): Sorts<RatingSortKey> {
  return {
    ...orderSorts(),
    stars: [byNumber(ratings.stars)],
    comment: [byText(ratings.comment)],
    technician: [byText(sql`first_technicians.name`)],
    created: [byInstant(ratings.createdAt)],
  };
}

/** A table and its condition, for a left join, which the planner drops unless a sort reads it. */
export function firstTechnicians(partnerId: string): [SQL, SQL] {
  const { orderId, technicianId } = ratedTechnicians;
  const names = sql`select ${orderId}, min(trim(${people.firstName} || ' ' || ${people.lastName})) as name
    from ${ratedTechnicians} join ${people} on ${people.id} = ${technicianId}
    where ${people.partnerId} = ${partnerId} group by ${orderId}`;
  return [sql`(${names}) first_technicians`, sql`first_technicians.order_id = ${ratings.orderId}`];
}
