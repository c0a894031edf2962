import type { BoardStatus } from "@hamper/domain/boards/boards";
import { m } from "@hamper/messages";
import type { Tone } from "../badge.tsx";

type Look = { label: () => string; tone: Tone; tab?: () => string };

export const boardStatusLooks: Record<BoardStatus, Look> = {
  new: { label: m.status_new, tone: "warning" },
  quote_required: { label: m.status_quote_required, tone: "warning", tab: m.board_tab_quote_required },
  quote_sent: { label: m.status_quote_sent, tone: "info", tab: m.board_tab_quote_sent },
  pending: { label: m.board_status_pending, tone: "warning" },
  assigned: { label: m.board_status_assigned, tone: "info" },
  in_progress: { label: m.status_in_progress, tone: "progress" },
  completed: { label: m.status_completed, tone: "success" },
  planned: { label: m.board_status_planned, tone: "info" },
  unassigned: { label: m.board_status_unassigned, tone: "warning" },
  pending_progress: { label: m.board_status_pending_progress, tone: "progress" },
  picked_up: { label: m.board_status_picked_up, tone: "progress" },
  ready_for_delivery: { label: m.action_mark_ready, tone: "brand" },
  out_for_delivery: { label: m.stage_out_for_delivery, tone: "progress" },
  pending_confirmation: { label: m.stage_pending_confirmation, tone: "warning" },
  delivered: { label: m.status_delivered, tone: "success" },
  confirmed: { label: m.status_confirmed, tone: "info" },
  ready: { label: m.status_ready, tone: "brand" },
};
