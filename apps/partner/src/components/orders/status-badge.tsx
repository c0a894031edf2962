import type { Stage, Status } from "@hamper/domain/orders/stages";
import { statusLabels } from "@hamper/domain/orders/status-labels";
import type { ReactNode } from "react";
import { Badge, Dot, type Tone } from "../badge.tsx";

export const statusTones: Record<Status | Stage, Tone> = {
  new: "warning",
  quote_required: "warning",
  quote_sent: "info",
  confirmed: "info",
  pickup_dispatched: "info",
  in_progress: "progress",
  pickup_started: "progress",
  picked_up: "progress",
  cleaning: "progress",
  ready: "brand",
  out_for_delivery: "progress",
  pending_confirmation: "warning",
  delivered: "success",
  completed: "success",
  cancelled: "neutral",
};

export function StatusBadge({
  status,
  children,
}: {
  status: Status | Stage;
  children?: ReactNode;
}): ReactNode {
  return (
    <Badge tone={statusTones[status]}>
      <Dot tone={statusTones[status]} />
      {statusLabels[status]()}
      {children}
    </Badge>
  );
}
