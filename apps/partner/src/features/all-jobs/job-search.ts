import { counters } from "@hamper/domain/orders/stages";
import * as v from "valibot";
import { DayParam, PageParam, searchParam, WordsParam } from "../../search-param.ts";

/** What All Jobs keeps in its address. */
export const JobSearch = v.object({
  q: WordsParam,
  status: searchParam(v.picklist(counters)),
  from: DayParam,
  to: DayParam,
  pickup: DayParam,
  delivery: DayParam,
  unpaid: searchParam(v.literal("true")),
  page: PageParam,
  open: searchParam(v.picklist(["in-shop", "import", "undo-import"])),
});
export type JobSearch = v.InferOutput<typeof JobSearch>;
