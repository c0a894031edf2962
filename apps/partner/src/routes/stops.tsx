import { createFileRoute } from "@tanstack/react-router";
import { OtherAccountNotice } from "../components/other-account-notice.tsx";
import { requireTechnician } from "../features/driver/require-technician.ts";
import { StopsPage } from "../features/driver/stops-page.tsx";

export const Route = createFileRoute("/stops")({
  beforeLoad: requireTechnician,
  component: () => (
    <>
      <StopsPage />
      <OtherAccountNotice />
    </>
  ),
});
