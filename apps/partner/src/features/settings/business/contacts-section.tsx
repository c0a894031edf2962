import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { TextField } from "../../../components/form/fields.tsx";
import { Section } from "../../../components/section.tsx";
import type { SettingsFields } from "../../../components/settings/partner-settings-form.tsx";

export function ContactsSection({ field }: SettingsFields): ReactNode {
  return (
    <Section title={m.settings_contacts()}>
      <TextField {...field("name")} label={m.business_name()} />
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          {...field("helpPhone")}
          type="tel"
          label={m.settings_help_phone()}
          hint={m.settings_help_phone_hint()}
        />
        <TextField
          {...field("bookingEmail")}
          type="email"
          label={m.settings_booking_email()}
          hint={m.settings_booking_email_hint()}
        />
      </div>
    </Section>
  );
}
