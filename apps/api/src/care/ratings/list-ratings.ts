import type { Page } from "@hamper/domain/answer";
import { fullName } from "@hamper/domain/customers/full-name";
import type {
  CustomerRating,
  GivenRating,
  RatedTechnician,
  Rating,
  RatingFilter,
  RatingQuery,
  RatingSummary,
} from "@hamper/domain/ratings/rating";
import { whyNotRatable } from "@hamper/domain/ratings/rating-rules";
import type { Stars } from "@hamper/domain/ratings/stars";
import { summariseRatings } from "@hamper/domain/ratings/summarise-ratings";
import { and, count, desc, eq, inArray, type SQL } from "drizzle-orm";
import { techniciansOf } from "../../identity/people/find-technicians.ts";
import { people } from "../../identity/people/tables.ts";
import { briefColumns, orderBrief } from "../../orders/records/order-brief.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import { countsOf } from "../../platform/counts/running-counts.ts";
import type { Database } from "../../platform/database/database.ts";
import { keysetOf } from "../../platform/database/keyset.ts";
import { pageOf } from "../../platform/database/paging.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { firstTechnicians, ratingSorts } from "./rating-sorts.ts";
import { ratedTechnicians, ratings } from "./tables.ts";

/** Newest first, unless sorted. */
export async function listRatings(
  db: Database,
  partnerId: string,
  query: RatingQuery,
): Promise<Page<Rating>> {
  const { orderBy, isPastCursor, place, cursorAt } = keysetOf(ratingSorts(), ratings.number, query);
  const found = await db
    .select({ place, rating: ratings, order: briefColumns })
    .from(ratings)
    .innerJoin(orders, eq(orders.id, ratings.orderId))
    .leftJoin(...firstTechnicians(partnerId))
    .where(and(matchingRatings(db, partnerId, query), isPastCursor))
    .orderBy(...orderBy)
    .limit(query.limit + 1);
  const rows = found.map((row) => ({ ...row, cursor: cursorAt(row.place) }));
  const orderIds = rows.map(({ order }) => order.id);
  const rated = await db
    .select({
      orderId: ratedTechnicians.orderId,
      id: people.id,
      firstName: people.firstName,
      lastName: people.lastName,
    })
    .from(ratedTechnicians)
    .innerJoin(people, eq(people.id, ratedTechnicians.technicianId))
    .where(inArray(ratedTechnicians.orderId, orderIds))
    .orderBy(people.firstName);
  return pageOf(rows, query, ({ rating, order }) => ({
    ...givenRating(rating),
    id: order.id,
    order: orderBrief(order),
    technicians: rated.filter(({ orderId }) => orderId === order.id).map(named),
  }));
}

export async function ratingSummary(
  db: Database,
  partnerId: string,
  filter: RatingFilter,
): Promise<RatingSummary> {
  if (!filter.orderId) {
    const counts = await countsOf(db, partnerId, filter.technicianId?.toLowerCase() ?? "ratings");
    const tallies = counts.map(({ value, count }) => ({ stars: Number(value) as Stars, count }));
    return summariseRatings(tallies.filter(({ stars }) => !filter.stars || stars === filter.stars));
  }
  const tallies = await db
    .select({ stars: ratings.stars, count: count() })
    .from(ratings)
    .where(matchingRatings(db, partnerId, filter))
    .groupBy(ratings.stars);
  return summariseRatings(tallies);
}

/** Whom the list can be narrowed to. Those who have left keep their ratings, so they are included. */
export async function ratableTechnicians(db: Database, partnerId: string): Promise<RatedTechnician[]> {
  const rows = await db
    .select({ id: people.id, firstName: people.firstName, lastName: people.lastName })
    .from(people)
    .where(techniciansOf(partnerId))
    .orderBy(desc(people.active), people.firstName, people.lastName);
  return rows.map(named);
}

export async function customerRating({ db, now }: Installation, order: StoredOrder): Promise<CustomerRating> {
  const [rating] = await db.select().from(ratings).where(eq(ratings.orderId, order.id));
  return { rating: rating ? givenRating(rating) : null, canRate: !rating && !whyNotRatable(order, now()) };
}

function matchingRatings(db: Database, partnerId: string, filter: RatingFilter): SQL | undefined {
  const { stars, orderId, technicianId } = filter;
  const drivenBy = (id: string): SQL =>
    inArray(
      ratings.orderId,
      db
        .select({ id: ratedTechnicians.orderId })
        .from(ratedTechnicians)
        .where(eq(ratedTechnicians.technicianId, id)),
    );
  return and(
    eq(ratings.partnerId, partnerId),
    stars && eq(ratings.stars, stars),
    orderId ? eq(ratings.orderId, orderId) : undefined,
    technicianId ? drivenBy(technicianId) : undefined,
  );
}

function givenRating({ stars, comment, createdAt }: typeof ratings.$inferSelect): GivenRating {
  return { stars, comment, createdAt: createdAt.toISOString() };
}

function named(person: { id: string; firstName: string; lastName: string }): RatedTechnician {
  return { id: person.id, name: fullName(person) };
}
