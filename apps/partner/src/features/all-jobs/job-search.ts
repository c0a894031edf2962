import { maxNameLength } from "@hamper/domain/input/fields";
import { counters } from "@hamper/domain/orders/stages";
import { isRealDate } from "@hamper/domain/scheduling/dubai-time";
import * as v from "valibot";
import { PageTrail } from "../../components/table/pager.tsx";
import { searchParam } from "../../search-param.ts";

const Day = v.pipe(v.string(), v.check(isRealDate));

/** What All Jobs keeps in its address. */
export const JobSearch = v.object({
  q: searchParam(v.pipe(v.string(), v.maxLength(maxNameLength))),
  status: searchParam(v.picklist(counters)),
  from: searchParam(Day),
  to: searchParam(Day),
  unpaid: searchParam(v.literal("true")),
  page: searchParam(PageTrail),
});
export type JobSearch = v.InferOutput<typeof JobSearch>;
