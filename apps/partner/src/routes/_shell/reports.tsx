import { CalendarDate } from "@hamper/domain/scheduling/opening-hours";
import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { requirePermission } from "../../features/account/guards.ts";
import { ReportsPage } from "../../features/reports/reports-page.tsx";
import { searchParam } from "../../search-param.ts";

export const Route = createFileRoute("/_shell/reports")({
  validateSearch: v.object({
    tab: searchParam(v.picklist(["cash-up", "sales"])),
    date: searchParam(CalendarDate),
    from: searchParam(CalendarDate),
    to: searchParam(CalendarDate),
  }),
  beforeLoad: requirePermission("money"),
  component: ReportsPage,
});
