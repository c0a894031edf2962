import { createFileRoute } from "@tanstack/react-router";
import * as v from "valibot";
import { CertificatePage } from "../../../features/gamification/rewards/certificate-page.tsx";
import { searchParam } from "../../../search-param.ts";

export const Route = createFileRoute("/_shell/gamification/certificate")({
  validateSearch: v.object({ userId: searchParam(v.string()) }),
  component: CertificatePage,
});
