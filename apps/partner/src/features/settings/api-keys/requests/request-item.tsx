import { hasFailed, type KeyRequest } from "@hamper/domain/partners/key-request";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Badge } from "../../../../components/badge.tsx";
import { Instant } from "../../../../components/orders/cells.tsx";

/** In place of an error's own words, which are not kept. */
const meanings: Record<number, () => string> = {
  400: m.requests_why_invalid,
  401: m.requests_why_unproved,
  404: m.requests_why_not_found,
  409: m.requests_why_conflict,
  413: m.requests_why_too_large,
  415: m.requests_why_wrong_type,
  422: m.requests_why_key_reused,
  429: m.requests_why_too_many,
  500: m.requests_why_ours,
  503: m.requests_why_ours,
};

export function RequestItem({ request }: { request: KeyRequest }): ReactNode {
  const { id, at, method, path, status, code, field, error, durationMs } = request;
  const failed = hasFailed(request);
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)] items-start gap-x-3 border-b px-4 py-2.5 md:px-5">
      <Badge tone={failed ? "danger" : "success"}>{status}</Badge>
      <div className="grid justify-items-start gap-1">
        <code dir="ltr" className="wrap-anywhere text-xs leading-5 [:dir(rtl)>&]:text-end">
          <b>{method}</b> {path}
        </code>
        {code && (
          <code dir="ltr" className="wrap-anywhere text-danger text-xs">
            {field ? `${code}: ${field}` : code}
          </code>
        )}
        {failed && <bdi>{error ?? meanings[status]?.()}</bdi>}
        <p className="flex flex-wrap gap-x-3 text-muted text-xs tabular-nums">
          <Instant at={at} />
          <span>{m.requests_duration({ ms: durationMs })}</span>
          <code dir="ltr" className="select-all">
            {id}
          </code>
        </p>
      </div>
    </li>
  );
}
