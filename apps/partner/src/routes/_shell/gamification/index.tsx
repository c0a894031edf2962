import { createFileRoute } from "@tanstack/react-router";
import { GamificationPage } from "../../../features/gamification/gamification-page.tsx";
import { GamificationSearch } from "../../../features/gamification/gamification-search.ts";

export const Route = createFileRoute("/_shell/gamification/")({
  validateSearch: GamificationSearch,
  component: GamificationPage,
});
