import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { FigurePage } from "../../features/overview/figure-page.tsx";
import { FigureSearch } from "../../features/overview/overview-search.ts";

export const Route = createFileRoute("/_shell/figures")({
  validateSearch: FigureSearch,
  beforeLoad: requirePermission("office"),
  component: FigurePage,
});
