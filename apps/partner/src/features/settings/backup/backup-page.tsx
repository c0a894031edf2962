import { m } from "@hamper/messages";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../components/button.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { RestoreCard } from "../../restore/restore-card.tsx";

export function BackupPage(): ReactNode {
  return (
    <Page narrow title={m.backup_title()}>
      <RestoreCard />
      <div className="card">
        <Section title={m.backup_heading()}>
          <p className="max-w-prose">{m.backup_holds()}</p>
          <p className="max-w-prose text-muted">{m.backup_leaves_out()}</p>
          <Button asChild variant="primary" icon={Download} className="self-start">
            <a href="/api/backup" download>
              {m.backup_download()}
            </a>
          </Button>
        </Section>
      </div>
    </Page>
  );
}
