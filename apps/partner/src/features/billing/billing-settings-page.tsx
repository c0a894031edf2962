import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextField } from "../../components/form/fields.tsx";
import { Page } from "../../components/page.tsx";
import { Section } from "../../components/section.tsx";
import { PartnerSettingsForm, type SettingsDraft } from "../../components/settings/partner-settings-form.tsx";
import { textOf } from "../../components/settings/text-of.ts";
import { PriceList } from "./price-list.tsx";

export function BillingSettingsPage(): ReactNode {
  return (
    <Page narrow title={m.billing_title()} description={m.billing_about()}>
      <PartnerSettingsForm>
        {(draft) => (
          <>
            <Supplier {...draft} />
            <PriceList {...draft} />
          </>
        )}
      </PartnerSettingsForm>
    </Page>
  );
}

function Supplier(draft: SettingsDraft): ReactNode {
  const { name, trn, invoiceAddress } = draft.values;
  return (
    <Section title={m.billing_invoices()}>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField {...textOf(draft, "legalName")} label={m.billing_legal_name()} placeholder={name} />
        <TextField {...textOf(draft, "legalNameAr")} label={m.billing_legal_name_ar()} dir="rtl" lang="ar" />
        <TextField
          {...textOf(draft, "trn")}
          label={m.trn()}
          hint={m.billing_trn_hint()}
          inputMode="numeric"
        />
        <TextField
          {...textOf(draft, "invoiceAddress")}
          label={m.address()}
          error={trn && !invoiceAddress.trim() ? m.billing_address_needed() : undefined}
        />
      </div>
    </Section>
  );
}
