import { m } from "@hamper/messages";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/section.tsx";

export function BackupPage(): ReactNode {
  return (
    <div className="rounded-md border bg-surface">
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
  );
}
