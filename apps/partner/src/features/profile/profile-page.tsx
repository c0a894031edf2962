import { roleLabels } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { Badge } from "../../components/badge.tsx";
import { Page } from "../../components/page.tsx";
import { Section } from "../../components/section.tsx";
import { DetailsForm } from "./details-form.tsx";
import { PasswordForm } from "./password-form.tsx";

export function ProfilePage(): ReactNode {
  const account = useAccount();
  return (
    <Page narrow title={m.profile_title()} badge={<Badge>{roleLabels[account.role]()}</Badge>}>
      <div className="card">
        <Section title={m.profile_details()}>
          <DetailsForm account={account} />
        </Section>
      </div>
      <div className="card">
        <Section title={m.profile_change_password()}>
          <PasswordForm email={account.email ?? ""} />
        </Section>
      </div>
    </Page>
  );
}
