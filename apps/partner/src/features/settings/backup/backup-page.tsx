import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { RestoreCard } from "../../restore/restore-card.tsx";
import { DownloadButton } from "./download-button.tsx";

export function BackupPage(): ReactNode {
  return (
    <Page narrow title={m.backup_title()}>
      <RestoreCard />
      <div className="card">
        <Section title={m.backup_heading()}>
          <p className="max-w-prose">{m.backup_holds()}</p>
          <p className="max-w-prose text-muted">{m.backup_leaves_out()}</p>
          <DownloadButton />
        </Section>
      </div>
    </Page>
  );
}
