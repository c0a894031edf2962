import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { OrderPage } from "../../../features/order-panel/order-page.tsx";

export const Route = createFileRoute("/_shell/orders/$id")({
  beforeLoad: requirePermission("orders"),
  component: OrderPage,
});
