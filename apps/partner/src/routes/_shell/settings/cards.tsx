import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { StripePage } from "../../../features/cards/stripe-page.tsx";

export const Route = createFileRoute("/_shell/settings/cards")({
  beforeLoad: requirePermission("payment_credentials"),
  component: StripePage,
});
