import { accounts } from "@hamper/domain/books/accounts";
import * as v from "valibot";
import { DayParam, PageParam, searchParam, WordsParam } from "../../search-param.ts";

export const ReportSearch = v.object({
  tab: searchParam(v.picklist(["cash-up", "sales", "journal", "trial-balance"])),
  date: DayParam,
  from: DayParam,
  to: DayParam,
  account: searchParam(v.picklist(accounts)),
  q: WordsParam,
  page: PageParam,
});
export type ReportSearch = v.InferOutput<typeof ReportSearch>;
