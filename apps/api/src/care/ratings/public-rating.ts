import type { PublicRating } from "@hamper/domain/partners/home-kit";
import type { Database } from "../../platform/database/database.ts";
import { ratingSummary } from "./list-ratings.ts";

/** Of every rating that the laundry has had, to one decimal. A practice order cannot be rated. */
export async function publicRating(db: Database, partnerId: string): Promise<PublicRating | null> {
  const { average, count } = await ratingSummary(db, partnerId, {});
  return average === null ? null : { average: Number(average.toFixed(1)), count };
}
