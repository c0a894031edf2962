import * as v from "valibot";
import { BoardFilter, BoardPage, BoardQuery } from "../boards/board-page.ts";
import { boards } from "../boards/boards.ts";
import {
  BulkCandidate,
  BulkRequest,
  BulkResult,
  BulkTakeBack,
  BulkTakenBack,
  bulkActions,
} from "../boards/bulk.ts";
import { Workload } from "../boards/choose-technician.ts";
import { Schedule } from "../boards/schedule.ts";
import { statuses } from "../orders/stages.ts";
import { StatusPreview } from "../orders/status-preview.ts";
import { StopsAtRisk } from "../planner/stops-at-risk.ts";
import { RunSheetChoice, RunSheets } from "../run-sheets/run-sheet.ts";
import { legKinds } from "../scheduling/leg-kind.ts";
import { CalendarDate } from "../time/calendar-date.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

const BoardParams = v.object({ board: v.picklist(boards) });

export const boardRoutes = {
  "GET /api/boards/:board": { access: "office", params: BoardParams, query: BoardQuery, data: BoardPage },
  "GET /api/boards/:board/counts": { access: "office", params: BoardParams, data: BoardPage.entries.counts },
  "GET /api/boards/:board/candidates": {
    access: "office",
    params: BoardParams,
    query: v.object({ ...BoardFilter.entries, action: v.picklist(bulkActions) }),
    data: v.array(BulkCandidate),
  },
  "POST /api/bulk-actions": { access: "office", body: BulkRequest, data: v.array(BulkResult) },
  "POST /api/bulk-take-backs": { access: "office", body: BulkTakeBack, data: v.array(BulkTakenBack) },
  "GET /api/orders/:id/status-preview": {
    access: "office",
    params: IdParams,
    query: v.object({ status: v.picklist(statuses) }),
    data: StatusPreview,
  },
  "GET /api/schedule": {
    access: "office",
    query: v.object({ from: v.optional(CalendarDate) }),
    data: Schedule,
  },
  "GET /api/stops-at-risk": { access: "office", data: StopsAtRisk },
  "GET /api/run-sheets": { access: "office", query: RunSheetChoice, data: RunSheets },
  "GET /api/orders/:id/workloads": {
    access: "office",
    params: IdParams,
    query: v.object({ leg: v.picklist(legKinds) }),
    data: v.array(Workload),
  },
} satisfies Routes;
