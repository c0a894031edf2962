import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { requireAccount } from "../account/guards.ts";
import { Shell } from "../features/shell/shell.tsx";
import { searchParam } from "../search-param.ts";

export const Route = createFileRoute("/_shell")({
  validateSearch: v.object({ order: searchParam(v.string()), sort: searchParam(v.string()) }),
  beforeLoad: requireAccount,
  component: Shell,
  // With the overview, this is the first screen. In one file it compresses better than in eighty.
  codeSplitGroupings: [],
});
