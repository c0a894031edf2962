import type { SystemStatus } from "@hamper/domain/status/system-status";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Badge } from "../../../components/badge.tsx";
import { Section } from "../../../components/section.tsx";
import { HealthRow, type NamedHealth } from "./health-row.tsx";
import { StatusRow, StatusRows } from "./status-row.tsx";
import { describeBytes } from "./words.ts";

type Props = { status: SystemStatus; backups: NamedHealth[] };

export function BackupList({ status: { freeBytes, risks }, backups }: Props): ReactNode {
  const isOff = backups.every(({ state }) => state === "not_connected");
  return (
    <Section title={m.status_backups()}>
      {isOff && <p className="text-muted">{m.status_backups_off()}</p>}
      <StatusRows>
        {!isOff && backups.map((health) => <HealthRow key={health.name} {...health} />)}
        {freeBytes !== null && (
          <StatusRow
            name={m.status_disk()}
            aside={
              <>
                {risks.includes("full_disk") && <Badge tone="danger">{m.status_disk_full()}</Badge>}
                {risks.includes("low_disk") && <Badge tone="danger">{m.status_disk_low()}</Badge>}
                {describeBytes(freeBytes)}
              </>
            }
          />
        )}
      </StatusRows>
    </Section>
  );
}
