import { success, successSchema } from "@hamper/domain/answer";
import { BoardFilter, BoardPage, BoardQuery } from "@hamper/domain/boards/board-page";
import { boards } from "@hamper/domain/boards/boards";
import { BulkCandidate, BulkRequest, BulkResult, bulkActions } from "@hamper/domain/boards/bulk";
import { Workload } from "@hamper/domain/boards/choose-technician";
import { Schedule } from "@hamper/domain/boards/schedule";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { CalendarDate } from "@hamper/domain/time/calendar-date";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import * as v from "valibot";
import { findOrder } from "../../orders/records/find-orders.ts";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { actInBulk } from "./act-in-bulk.ts";
import { findCandidates } from "./find-candidates.ts";
import { findWorkloads } from "./find-workloads.ts";
import { countRows, readBoard } from "./read-board.ts";
import { readSchedule } from "./read-schedule.ts";

const BoardParams = v.object({ board: v.picklist(boards) });
const CandidatesQuery = v.object({ ...BoardFilter.entries, action: v.picklist(bulkActions) });

export function boardRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;
  const config = { access: "office" } as const;

  api.get(
    "/api/boards/:board",
    {
      config,
      schema: { params: BoardParams, querystring: BoardQuery, response: { 200: successSchema(BoardPage) } },
    },
    async ({ caller, params, query }) =>
      success(await readBoard(installation, caller.partner.id, params.board, query)),
  );

  api.get(
    "/api/boards/:board/counts",
    { config, schema: { params: BoardParams, response: { 200: successSchema(BoardPage.entries.counts) } } },
    async ({ caller, params }) =>
      success(await countRows(installation, db, caller.partner.id, params.board, {})),
  );

  api.get(
    "/api/boards/:board/candidates",
    {
      config,
      schema: {
        params: BoardParams,
        querystring: CandidatesQuery,
        response: { 200: successSchema(v.array(BulkCandidate)) },
      },
    },
    async ({ caller, params, query }) =>
      success(await findCandidates(installation, caller.partner.id, params.board, query)),
  );

  api.post(
    "/api/bulk-actions",
    { config, schema: { body: BulkRequest, response: { 200: successSchema(v.array(BulkResult)) } } },
    async ({ caller, body }) => success(await actInBulk(installation, caller, body)),
  );

  api.get(
    "/api/schedule",
    {
      config,
      schema: {
        querystring: v.object({ from: v.optional(CalendarDate) }),
        response: { 200: successSchema(Schedule) },
      },
    },
    async ({ caller, query }) =>
      success(await readSchedule(db, caller.partner, query.from ?? dubaiDate(now()))),
  );

  api.get(
    "/api/orders/:id/workloads",
    {
      config,
      schema: {
        params: IdParams,
        querystring: v.object({ leg: v.picklist(legKinds) }),
        response: { 200: successSchema(v.array(Workload)) },
      },
    },
    async ({ caller: { partner }, params, query }) => {
      const order = await findOrder(db, partner.id, params.id);
      return success(await findWorkloads(db, partner.id, order[query.leg]));
    },
  );
}
