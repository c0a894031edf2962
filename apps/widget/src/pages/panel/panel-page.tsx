import "./panel-page.css";
import type { ReactNode } from "react";
import { SiteLayout } from "../../components/site-layout.tsx";
import { SevenStepFlow } from "../../seven-step/seven-step-flow.tsx";

/** The seven-step flow as the 650px panel that other sites embed. */
export function PanelPage(): ReactNode {
  return (
    <SiteLayout>
      <div className="panel">
        <SevenStepFlow />
      </div>
    </SiteLayout>
  );
}
