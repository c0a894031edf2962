import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { requirePermission } from "../../../account/guards.ts";
import { RunSheetsPage } from "../../../features/run-sheets/run-sheets-page.tsx";
import { DayParam, WordsParam } from "../../../search-param.ts";

export const Route = createFileRoute("/_shell/bookings/run-sheets")({
  validateSearch: v.object({ date: DayParam, technician: WordsParam }),
  beforeLoad: requirePermission("office"),
  component: RunSheetsPage,
});
