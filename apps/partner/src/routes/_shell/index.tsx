import { may } from "@hamper/domain/people/roles";
import { createFileRoute, redirect } from "@tanstack/react-router";
import { OverviewPage } from "../../features/overview/overview-page.tsx";
import { OverviewSearch } from "../../features/overview/overview-search.ts";

export const Route = createFileRoute("/_shell/")({
  validateSearch: OverviewSearch,
  beforeLoad: ({ context }) => {
    if (may(context.account.role, "own_stops")) throw redirect({ to: "/stops", replace: true });
  },
  component: OverviewPage,
  codeSplitGroupings: [],
});
