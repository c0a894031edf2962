import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Page } from "../../components/page.tsx";
import { DocumentNumbers } from "../../components/settings/document-numbers.tsx";
import { PartnerSettingsForm } from "../../components/settings/partner-settings-form.tsx";
import { SupplierSection } from "./supplier-section.tsx";

export function BillingSettingsPage(): ReactNode {
  return (
    <Page narrow title={m.billing_title()} description={m.billing_about()}>
      <PartnerSettingsForm>{(fields) => <SupplierSection {...fields} />}</PartnerSettingsForm>
      <DocumentNumbers />
    </Page>
  );
}
