import { scopes } from "@hamper/domain/planner/day";
import * as v from "valibot";
import { DayParam } from "../../components/boards/board-search.ts";
import { searchParam } from "../../search-param.ts";

export const PlannerSearch = v.object({ scope: searchParam(v.picklist(scopes)), date: DayParam });
