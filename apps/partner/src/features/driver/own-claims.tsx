import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import type { OwnClaim } from "@hamper/domain/stops/claim";
import { describeTap } from "@hamper/domain/stops/tap";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ClaimBadge } from "../claims/claim-badge.tsx";

export function OwnClaimCard({
  claim: { reference, leg, last, status, note },
}: {
  claim: OwnClaim;
}): ReactNode {
  return (
    <div className="card grid gap-1 p-4">
      <div className="flex items-center justify-between gap-2">
        <span className="text-muted text-sm">{m.stops_card({ leg: legLabels[leg](), reference })}</span>
        <ClaimBadge status={status} />
      </div>
      <p className="font-medium">{describeTap({ leg, deed: last })}</p>
      {note && (
        <p className="wrap-anywhere text-sm">
          <bdi>{note}</bdi>
        </p>
      )}
    </div>
  );
}
