import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useAccount } from "../account/queries.ts";
import { Banner } from "./banner.tsx";

/** Stands beside every snippet, because a trial's names an address that only this machine has. */
export function TrialSnippetNotice(): ReactNode {
  return useAccount().trial && <Banner>{m.guide_trial_snippet()}</Banner>;
}
