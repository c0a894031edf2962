import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextField } from "../../components/form/fields.tsx";
import { Section } from "../../components/section.tsx";
import type { SettingsFields } from "../../components/settings/partner-settings-form.tsx";

export function SupplierSection({ values, field }: SettingsFields): ReactNode {
  const { name, trn, invoiceAddress } = values;
  return (
    <Section title={m.billing_invoices()}>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField {...field("legalName")} label={m.billing_legal_name()} placeholder={name} />
        <TextField {...field("legalNameAr")} label={m.billing_legal_name_ar()} dir="rtl" lang="ar" />
        <TextField {...field("trn")} label={m.trn()} hint={m.billing_trn_hint()} inputMode="numeric" />
        <TextField
          {...field("invoiceAddress")}
          label={m.address()}
          hint={trn && !invoiceAddress.trim() ? m.billing_address_hint() : undefined}
        />
      </div>
    </Section>
  );
}
