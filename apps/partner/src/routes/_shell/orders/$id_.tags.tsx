import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../../account/guards.ts";
import { BagTagsPage } from "../../../features/bag-tags/bag-tags-page.tsx";

export const Route = createFileRoute("/_shell/orders/$id_/tags")({
  beforeLoad: requirePermission("orders"),
  component: BagTagsPage,
});
