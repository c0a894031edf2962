import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { requirePermission } from "../../account/guards.ts";
import { ReportsPage } from "../../features/reports/reports-page.tsx";
import { DayParam, searchParam } from "../../search-param.ts";

export const Route = createFileRoute("/_shell/reports")({
  validateSearch: v.object({
    tab: searchParam(v.picklist(["cash-up", "sales"])),
    date: DayParam,
    from: DayParam,
    to: DayParam,
  }),
  beforeLoad: requirePermission("money"),
  component: ReportsPage,
});
