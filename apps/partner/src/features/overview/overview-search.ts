import { figures } from "@hamper/domain/overview/tally";
import * as v from "valibot";
import { DayParam, PageParam, searchParam } from "../../search-param.ts";

export const OverviewSearch = v.object({ from: DayParam, to: DayParam });

export const FigureSearch = v.object({
  ...OverviewSearch.entries,
  show: searchParam(v.picklist(figures)),
  page: PageParam,
});
