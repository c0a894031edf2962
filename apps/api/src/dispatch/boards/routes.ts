import { previewStatus } from "@hamper/domain/orders/status-preview";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { findOrder } from "../../orders/records/find-orders.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { actInBulk } from "./act-in-bulk.ts";
import { findCandidates } from "./find-candidates.ts";
import { findWorkloads } from "./find-workloads.ts";
import { countRows, readBoard } from "./read-board.ts";
import { readSchedule } from "./read-schedule.ts";
import { takeBackInBulk } from "./take-back-in-bulk.ts";

export function boardRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;

  api.handle("GET /api/boards/:board", ({ caller, params, query }) =>
    readBoard(installation, caller.partner, params.board, query),
  );

  api.handle("GET /api/boards/:board/counts", ({ caller, params }) =>
    countRows(installation, db, caller.partner, params.board, {}),
  );

  api.handle("GET /api/boards/:board/candidates", ({ caller, params, query }) =>
    findCandidates(installation, caller.partner, params.board, query),
  );

  api.handle("POST /api/bulk-actions", ({ caller, body }) => actInBulk(installation, caller, body));

  api.handle("POST /api/bulk-take-backs", ({ caller, body }) => takeBackInBulk(installation, caller, body));

  api.handle("GET /api/orders/:id/status-preview", async ({ caller: { partner, actor }, params, query }) => {
    const order = await findOrder(db, partner.id, params.id);
    return previewStatus(order, query.status, { now: now(), actor, settings: partner.settings });
  });

  api.handle("GET /api/schedule", ({ caller, query }) =>
    readSchedule(db, caller.partner, query.from ?? workingDayAt(caller.partner.settings, now())),
  );

  api.handle("GET /api/orders/:id/workloads", async ({ caller: { partner }, params, query }) => {
    const order = await findOrder(db, partner.id, params.id);
    return findWorkloads(db, partner, order[query.leg], now());
  });
}
