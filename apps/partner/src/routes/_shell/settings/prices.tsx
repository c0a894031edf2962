import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { PricesPage } from "../../../features/price-grid/prices-page.tsx";

export const Route = createFileRoute("/_shell/settings/prices")({
  beforeLoad: requirePermission("settings"),
  component: PricesPage,
});
