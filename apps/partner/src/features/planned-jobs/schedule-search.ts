import * as v from "valibot";
import { DayParam, PageParam, searchParam } from "../../search-param.ts";

/** The week that Schedule View shows, and the hour whose stops it lists. */
export const ScheduleSearch = v.object({
  from: DayParam,
  date: DayParam,
  hour: searchParam(v.pipe(v.string(), v.regex(/^(1?\d|2[0-3])$/))),
  page: PageParam,
});
