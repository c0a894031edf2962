import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { PartnerSettingsForm } from "../../../components/settings/partner-settings-form.tsx";
import { ContactsSection } from "./contacts-section.tsx";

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
              <Link to="/settings/home" className="link self-start">
                {m.home_brand_link()}
              </Link>
            </Section>
          </>
        )}
      </PartnerSettingsForm>
    </Page>
  );
}
