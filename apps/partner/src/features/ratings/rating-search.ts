import { Id } from "@hamper/domain/input/fields";
import { starLevels } from "@hamper/domain/ratings/stars";
import * as v from "valibot";
import { PageParam, searchParam } from "../../search-param.ts";

/** What Ratings keeps in its address. */
export const RatingSearch = v.object({
  stars: searchParam(v.picklist(starLevels.map(String))),
  technicianId: searchParam(Id),
  page: PageParam,
});
export type RatingSearch = v.InferOutput<typeof RatingSearch>;
