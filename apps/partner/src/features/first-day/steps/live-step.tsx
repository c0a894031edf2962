import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Banner } from "../../../components/banner.tsx";
import { CopyField } from "../../../components/copy-field.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { DocumentNumbers } from "../../../components/settings/document-numbers.tsx";
import { PracticeOrders } from "../../practice/practice-orders.tsx";
import { statusQuery } from "../../settings/status/queries.ts";
import { RiskList } from "../../settings/status/risk-list.tsx";
import { InShopMenu } from "../../switching/in-shop-menu.tsx";

export function LiveStep(): ReactNode {
  const { trial, bookingUrl } = useAccount();
  const [open, setOpen] = useState<ComponentProps<typeof InShopMenu>["open"]>();
  const risks = useQuery(statusQuery).data?.risks ?? [];
  return (
    <Page narrow title={m.guide_live()} description={m.guide_live_hint()}>
      <div className="card">
        <Section title={m.guide_in_shop()}>
          <p className="text-muted">{m.guide_in_shop_about()}</p>
          <div>
            <InShopMenu open={open} onOpen={setOpen} />
          </div>
        </Section>
      </div>
      <DocumentNumbers />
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
