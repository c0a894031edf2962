import { m } from "@hamper/messages";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { PartnerSettingsForm } from "../../../components/settings/partner-settings-form.tsx";
import { ColourField } from "./colour-field.tsx";
import { ContactsSection } from "./contacts-section.tsx";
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
        {(fields) => (
          <>
            <ContactsSection {...fields} />
            <Section title={m.settings_brand()}>
              <ColourField {...fields.field("brandColour")} />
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
