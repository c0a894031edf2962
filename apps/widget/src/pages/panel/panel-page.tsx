import "./panel-page.css";
import type { ReactNode } from "react";
import { SiteLayout } from "../../components/site-layout.tsx";
import { UnderSiteHeader } from "../../components/under-site-header.ts";
import { SevenStepFlow } from "../../seven-step/seven-step-flow.tsx";

/** The seven-step flow as the 650px panel that other sites embed. */
export function PanelPage(): ReactNode {
  return (
    <SiteLayout namedInside>
      <div className="panel">
        <UnderSiteHeader value>
          <SevenStepFlow />
        </UnderSiteHeader>
      </div>
    </SiteLayout>
  );
}
