import { m } from "@hamper/messages";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Button } from "../../../components/button.tsx";
import { TextField } from "../../../components/form/fields.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { PartnerSettingsForm } from "../../../components/settings/partner-settings-form.tsx";
import { ColourField } from "./colour-field.tsx";
import { LogoField } from "./logo-field.tsx";

export function BusinessPage(): ReactNode {
  const preview = (
    <Button asChild icon={ExternalLink}>
      <a href={useAccount().bookingUrl} target="_blank" rel="noreferrer">
        {m.settings_view_booking_page()}
      </a>
    </Button>
  );
  return (
    <Page narrow title={m.settings_business()} description={m.settings_business_about()} actions={preview}>
      <PartnerSettingsForm>
        {({ field }) => (
          <>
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
            <Section title={m.settings_brand()}>
              <ColourField {...field("brandColour")} />
            </Section>
            <Section title={m.settings_logo()}>
              <LogoField />
            </Section>
          </>
        )}
      </PartnerSettingsForm>
    </Page>
  );
}
