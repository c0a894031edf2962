import type { SystemStatus } from "@hamper/domain/status/system-status";
import { describeAttempt } from "@hamper/domain/webhooks/delivery";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Page } from "../../../components/page.tsx";
import { Section } from "../../../components/section.tsx";
import { Loaded } from "../../../components/states.tsx";
import { BackupList } from "./backup-list.tsx";
import { HealthRow, hasRow, healthOf, type NamedHealth } from "./health-row.tsx";
import { statusQuery } from "./queries.ts";
import { RiskList } from "./risk-list.tsx";
import { StatusRows } from "./status-row.tsx";
import { Verdict } from "./verdict.tsx";
import { names } from "./words.ts";
import { WorkList } from "./work-list.tsx";

export function StatusPage(): ReactNode {
  const query = useQuery(statusQuery);
  return (
    <Page narrow title={m.status_title()}>
      <Loaded query={query}>{(status) => <Report status={status} isStale={query.isError} />}</Loaded>
    </Page>
  );
}

function Report({ status, isStale }: { status: SystemStatus; isStale: boolean }): ReactNode {
  const { lastFailure, ...webhooks } = status.webhooks;
  const healths: NamedHealth[] = [
    ...status.services.map(healthOf),
    { ...webhooks, name: m.hooks_title(), reason: lastFailure && describeAttempt(lastFailure) },
  ];
  return (
    <>
      {isStale ? (
        <Banner tone="danger">{m.status_stale()}</Banner>
      ) : (
        <Verdict status={status} healths={healths} />
      )}
      <div className="card">
        <ServiceList healths={healths.filter(({ isBackup }) => !isBackup)} />
        <WorkList {...status} />
        <BackupList status={status} backups={healths.filter(({ isBackup }) => isBackup)} />
      </div>
      {status.risks.length > 0 && (
        <div className="card">
          <RiskList risks={status.risks} />
        </div>
      )}
    </>
  );
}

function ServiceList({ healths }: { healths: NamedHealth[] }): ReactNode {
  const inUse = healths.filter(hasRow);
  const absent = healths.filter((health) => !hasRow(health)).map(({ name }) => name);
  return (
    <Section title={m.status_services()}>
      {inUse.length > 0 && (
        <StatusRows>
          {inUse.map((health) => (
            <HealthRow key={health.name} {...health} />
          ))}
        </StatusRows>
      )}
      {absent.length > 0 && <p className="text-muted">{m.status_not_connected(names(absent))}</p>}
    </Section>
  );
}
