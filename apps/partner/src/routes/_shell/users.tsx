import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { UsersPage } from "../../features/users/users-page.tsx";
import { UsersSearch } from "../../features/users/users-search.ts";

export const Route = createFileRoute("/_shell/users")({
  validateSearch: UsersSearch,
  beforeLoad: requirePermission("people"),
  component: UsersPage,
});
