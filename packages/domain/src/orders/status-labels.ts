import { m } from "@hamper/messages";
import type { Stage, Status } from "./stages.ts";

export const statusLabels: Record<Status | Stage, () => string> = {
  new: m.status_new,
  quote_required: m.status_quote_required,
  quote_sent: m.status_quote_sent,
  confirmed: m.status_confirmed,
  in_progress: m.status_in_progress,
  pickup_dispatched: m.stage_pickup_dispatched,
  pickup_started: m.stage_pickup_started,
  picked_up: m.status_picked_up,
  cleaning: m.stage_cleaning,
  ready: m.status_ready,
  out_for_delivery: m.stage_out_for_delivery,
  pending_confirmation: m.stage_pending_confirmation,
  delivered: m.status_delivered,
  completed: m.status_completed,
  cancelled: m.status_cancelled,
};
