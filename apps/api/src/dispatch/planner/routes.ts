import { success, successSchema } from "@hamper/domain/answer";
import { ChosenPlan, DayChoice, PlanRequest, Proposal } from "@hamper/domain/planner/proposal";
import { RouteSettings, RouteSettingsPatch } from "@hamper/domain/planner/route-settings";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { applyPlan } from "./apply-plan.ts";
import { loadDay } from "./load-day.ts";
import { proposeRoutes } from "./propose-routes.ts";
import { changeRouteSettings, routeSettingsOf } from "./route-settings.ts";

export function plannerRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;
  const office = { access: "office" } as const;
  const managers = { access: "people" } as const;
  const settingsAnswer = { 200: successSchema(RouteSettings) };

  api.post(
    "/api/planner/proposals",
    { config: office, schema: { body: PlanRequest, response: { 200: successSchema(Proposal) } } },
    async ({ caller, body }, reply) =>
      success(await proposeRoutes(installation, caller.partner.id, body, () => reply.raw.destroyed)),
  );

  api.get(
    "/api/planner/fingerprint",
    { config: office, schema: { querystring: DayChoice, response: { 200: successSchema(v.string()) } } },
    async ({ caller, query }) => success((await loadDay(db, caller.partner.id, query, now())).fingerprint),
  );

  api.put(
    "/api/planner/plan",
    { config: office, schema: { body: ChosenPlan, response: { 200: successSchema(v.null()) } } },
    async ({ caller, body }) => {
      await applyPlan(installation, caller, body);
      return success(null);
    },
  );

  api.get(
    "/api/planner/settings",
    { config: managers, schema: { response: settingsAnswer } },
    async ({ caller }) => success(await routeSettingsOf(db, caller.partner.id)),
  );

  api.patch(
    "/api/planner/settings",
    { config: managers, schema: { body: RouteSettingsPatch, response: settingsAnswer } },
    async ({ caller, body }) => success(await changeRouteSettings(db, caller.partner.id, body)),
  );
}
