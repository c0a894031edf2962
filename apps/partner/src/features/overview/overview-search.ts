import { figures } from "@hamper/domain/overview/tally";
import { CalendarDate } from "@hamper/domain/scheduling/opening-hours";
import * as v from "valibot";
import { PageTrail } from "../../components/table/pager.tsx";
import { searchParam } from "../../search-param.ts";

export const OverviewSearch = v.object({ from: searchParam(CalendarDate), to: searchParam(CalendarDate) });

export const FigureSearch = v.object({
  ...OverviewSearch.entries,
  show: searchParam(v.picklist(figures)),
  page: searchParam(PageTrail),
});
