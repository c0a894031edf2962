import { withWas } from "../merging/changes.ts";
import { ChangeSummary, Undone } from "../planner/change-summary.ts";
import { maxStopsPerDay } from "../planner/day.ts";
import { PlanChangeRequest } from "../planner/plan-change.ts";
import { DayChoice, PlannedDay } from "../planner/planned-day.ts";
import { Proposal, ProposalRequest } from "../planner/proposal.ts";
import { RouteSettings, RouteSettingsPatch } from "../planner/route-settings.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const plannerRoutes = {
  "GET /api/planner/day": { access: "office", query: DayChoice, data: PlannedDay },
  "POST /api/planner/proposals": { access: "office", body: ProposalRequest, data: Proposal },
  "POST /api/planner/changes": {
    access: "office",
    body: PlanChangeRequest,
    maxBytes: maxStopsPerDay * 1024,
    data: ChangeSummary,
  },
  "POST /api/planner/changes/:id/undo": { access: "office", params: IdParams, data: Undone },
  "GET /api/planner/settings": { access: "people", data: RouteSettings },
  "PATCH /api/planner/settings": { access: "people", body: withWas(RouteSettingsPatch), data: RouteSettings },
} satisfies Routes;
