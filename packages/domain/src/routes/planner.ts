import * as v from "valibot";
import { withWas } from "../merging/changes.ts";
import { ChosenPlan, DayChoice, PlanRequest, Proposal } from "../planner/proposal.ts";
import { RouteSettings, RouteSettingsPatch } from "../planner/route-settings.ts";
import { Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const plannerRoutes = {
  "POST /api/planner/proposals": { access: "office", body: PlanRequest, data: Proposal },
  "GET /api/planner/fingerprint": { access: "office", query: DayChoice, data: v.string() },
  "PUT /api/planner/plan": { access: "office", body: ChosenPlan, data: Nothing },
  "GET /api/planner/settings": { access: "people", data: RouteSettings },
  "PATCH /api/planner/settings": { access: "people", body: withWas(RouteSettingsPatch), data: RouteSettings },
} satisfies Routes;
