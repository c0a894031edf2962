import { serviceLabels } from "@hamper/domain/status/services";
import type { Health, ServiceStatus } from "@hamper/domain/status/system-status";
import { troubleWords } from "@hamper/domain/status/troubles";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../../../components/badge.tsx";
import { StatusRow } from "./status-row.tsx";
import { when } from "./words.ts";

const states: Record<Health["state"], { label: () => string; tone: Tone }> = {
  working: { label: m.status_state_working, tone: "success" },
  failing: { label: m.status_state_failing, tone: "danger" },
  unused: { label: m.status_state_unused, tone: "neutral" },
  not_connected: { label: m.status_state_not_connected, tone: "neutral" },
};

export type NamedHealth = Health & { name: string; reason: string | null; isBackup?: boolean };

export function healthOf({ service, trouble, code, ...health }: ServiceStatus): NamedHealth {
  const reason = trouble && troubleWords[trouble]();
  return {
    ...health,
    name: serviceLabels[service](),
    reason: reason && code ? m.status_with_code({ reason, code }) : reason,
    isBackup: service === "backup" || service === "backup_copy",
  };
}

/** A service that is not connected earns a row only by having a past. */
export function hasRow({ state, succeededAt, failedAt }: Health): boolean {
  return state !== "not_connected" || Boolean(succeededAt ?? failedAt);
}

export function HealthRow({ name, state, succeededAt, failedAt, reason, isBackup }: NamedHealth): ReactNode {
  const { label, tone } = states[state];
  const lastSuccess = isBackup ? m.status_last_backup : m.status_last_success;
  const badge = <Badge tone={tone}>{isBackup && state === "unused" ? m.status_no_backup() : label()}</Badge>;
  return (
    <StatusRow name={name} aside={badge}>
      {(succeededAt || failedAt) && (
        <>
          {state === "failing" && <p className="text-danger">{reason}</p>}
          {succeededAt && <p>{lastSuccess(when(succeededAt))}</p>}
          {failedAt && (
            <p>
              {m.status_last_failure(when(failedAt))}
              {state !== "failing" && reason && ` · ${reason}`}
            </p>
          )}
        </>
      )}
    </StatusRow>
  );
}
