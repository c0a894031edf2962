import { devices } from "@hamper/domain/attribution/device";
import { accounts } from "@hamper/domain/books/accounts";
import { flows } from "@hamper/domain/catalogue/flow";
import { locales } from "@hamper/messages/runtime";
import * as v from "valibot";
import { DayParam, PageParam, searchParam, WordsParam } from "../../search-param.ts";

export const ReportSearch = v.object({
  tab: searchParam(v.picklist(["cash-up", "sales", "channels", "funnel", "journal", "trial-balance"])),
  date: DayParam,
  from: DayParam,
  to: DayParam,
  account: searchParam(v.picklist(accounts)),
  flow: searchParam(v.picklist(flows)),
  language: searchParam(v.picklist(locales)),
  device: searchParam(v.picklist(devices)),
  source: WordsParam,
  channel: WordsParam,
  q: WordsParam,
  page: PageParam,
});
export type ReportSearch = v.InferOutput<typeof ReportSearch>;
