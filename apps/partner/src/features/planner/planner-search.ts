import { scopes } from "@hamper/domain/planner/scope";
import * as v from "valibot";
import { DayParam, searchParam } from "../../search-param.ts";

export const PlannerSearch = v.object({ scope: searchParam(v.picklist(scopes)), date: DayParam });
