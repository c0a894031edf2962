import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Page } from "../../../components/page.tsx";
import { PartnerSettingsForm } from "../../../components/settings/partner-settings-form.tsx";
import { SupplierSection } from "../../billing/supplier-section.tsx";
import { ContactsSection } from "../../settings/business/contacts-section.tsx";

export function BusinessStep(): ReactNode {
  return (
    <Page narrow title={m.guide_business()} description={m.guide_business_hint()}>
      <PartnerSettingsForm>
        {(fields) => (
          <>
            <ContactsSection {...fields} />
            <SupplierSection {...fields} />
          </>
        )}
      </PartnerSettingsForm>
    </Page>
  );
}
