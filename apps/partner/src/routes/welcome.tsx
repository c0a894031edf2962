import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { WelcomePage } from "../features/sign-in/welcome-page.tsx";
import { searchParam } from "../search-param.ts";

export const Route = createFileRoute("/welcome")({
  validateSearch: v.object({ token: searchParam(v.string()) }),
  component: WelcomePage,
});
