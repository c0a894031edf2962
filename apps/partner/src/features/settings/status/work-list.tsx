import type { SystemStatus, WorkStatus } from "@hamper/domain/status/system-status";
import { workLabels } from "@hamper/domain/status/work";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useMay } from "../../../account/queries.ts";
import { Badge } from "../../../components/badge.tsx";
import { Button } from "../../../components/button.tsx";
import { Section } from "../../../components/section.tsx";
import { toast, toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { retryWork } from "./queries.ts";
import { StatusRow, StatusRows } from "./status-row.tsx";
import { when } from "./words.ts";

export function WorkList({ work, undeliveredMessages, webhooks }: SystemStatus): ReactNode {
  const may = useMay();
  if (work.length + undeliveredMessages + webhooks.undelivered === 0) {
    return (
      <Section title={m.status_jobs()}>
        <p className="text-muted">{m.status_no_jobs()}</p>
      </Section>
    );
  }
  return (
    <Section title={m.status_jobs()}>
      <StatusRows>
        {work.map((each) => (
          <WorkRow key={each.work} {...each} />
        ))}
        <Undelivered count={undeliveredMessages} to="/settings/messages">
          {m.status_undelivered_messages()}
        </Undelivered>
        <Undelivered count={webhooks.undelivered} to={may("api_keys") ? "/settings/webhooks" : undefined}>
          {m.status_undelivered_webhooks()}
        </Undelivered>
      </StatusRows>
    </Section>
  );
}

function WorkRow({ work, waiting, failed, failedAt }: WorkStatus): ReactNode {
  const name = workLabels[work]();
  const retry = useWrite({
    send: (_, key) => retryWork(work, key),
    onSuccess: () => toast(m.status_retried()),
    onError: toastFailure,
  });
  const counts = (
    <>
      {waiting > 0 && <Badge>{m.status_waiting({ count: waiting })}</Badge>}
      {failed > 0 && <Badge tone="danger">{m.status_failed({ count: failed })}</Badge>}
    </>
  );
  return (
    <StatusRow name={name} aside={counts}>
      {failedAt && (
        <>
          <p>
            {m.status_last_failure(when(failedAt))} · {m.status_see_log()}
          </p>
          <Button
            size="sm"
            className="mt-1 justify-self-start"
            aria-label={m.status_retry_named({ name })}
            busy={retry.isPending}
            onClick={() => retry.mutate()}
          >
            {m.retry()}
          </Button>
        </>
      )}
    </StatusRow>
  );
}

type UndeliveredProps = { count: number; to?: "/settings/messages" | "/settings/webhooks"; children: string };

/** These are sent again one by one, from the page that lists them. */
function Undelivered({ count, to, children }: UndeliveredProps): ReactNode {
  if (count === 0) return null;
  const name = to ? (
    <Link to={to} className="link">
      {children}
    </Link>
  ) : (
    children
  );
  return <StatusRow name={name} aside={<Badge tone="warning">{count}</Badge>} />;
}
