import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { LeftoverTaps } from "../features/driver/leftover-taps.tsx";
import { SignInPage } from "../features/sign-in/sign-in-page.tsx";
import { searchParam } from "../search-param.ts";

const DashboardPath = v.pipe(v.string(), v.startsWith("/partner/"));

export const Route = createFileRoute("/sign-in")({
  validateSearch: v.object({ next: searchParam(DashboardPath) }),
  component: () => (
    <SignInPage>
      <LeftoverTaps />
    </SignInPage>
  ),
});
