import { type ClaimStatus, claimStatusLabels } from "@hamper/domain/stops/claim";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../../components/badge.tsx";

const tones: Record<ClaimStatus, Tone> = {
  open: "warning",
  accepted: "success",
  set_aside: "neutral",
  withdrawn: "neutral",
};

export function ClaimBadge({ status }: { status: ClaimStatus }): ReactNode {
  return <Badge tone={tones[status]}>{claimStatusLabels[status]()}</Badge>;
}
