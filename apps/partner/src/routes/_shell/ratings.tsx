import { createFileRoute } from "@tanstack/react-router";
import { requirePermission } from "../../account/guards.ts";
import { RatingSearch } from "../../features/ratings/rating-search.ts";
import { RatingsPage } from "../../features/ratings/ratings-page.tsx";

export const Route = createFileRoute("/_shell/ratings")({
  validateSearch: RatingSearch,
  beforeLoad: requirePermission("office"),
  component: RatingsPage,
});
