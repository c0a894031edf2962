import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Banner } from "../../../components/banner.tsx";
import { CopyField } from "../../../components/copy-field.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { PracticeOrders } from "../../practice/practice-orders.tsx";
import { statusQuery } from "../../settings/status/queries.ts";
import { RiskList } from "../../settings/status/risk-list.tsx";

export function LiveStep(): ReactNode {
  const { trial, bookingUrl } = useAccount();
  const risks = useQuery(statusQuery).data?.risks ?? [];
  return (
    <Page narrow title={m.guide_live()} description={m.guide_live_hint()}>
      <PracticeOrders />
      <div className="card">
        <Section title={m.guide_address()}>
          {trial && <Banner>{m.guide_trial()}</Banner>}
          <CopyField
            label={m.guide_booking_link()}
            hint={trial ? undefined : m.guide_booking_link_hint()}
            value={bookingUrl}
          />
        </Section>
        {risks.length > 0 && <RiskList risks={risks} />}
      </div>
    </Page>
  );
}
