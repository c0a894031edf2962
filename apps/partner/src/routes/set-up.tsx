import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { SetUpPage } from "../features/sign-in/set-up-page.tsx";
import { searchParam } from "../search-param.ts";

export const Route = createFileRoute("/set-up")({
  validateSearch: v.object({ token: searchParam(v.string()) }),
  component: SetUpPage,
});
