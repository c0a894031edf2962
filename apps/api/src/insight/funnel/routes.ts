import { deviceOf, isRobot } from "@hamper/domain/attribution/device";
import { summariseFunnel } from "@hamper/domain/funnel/summarise-funnel";
import { readPeriod } from "@hamper/domain/overview/period";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { FastifyRequest } from "fastify";
import { orderBookedUnder } from "../../orders/life-cycle/idempotency.ts";
import type { Api } from "../../platform/http/api.ts";
import { sendCsv } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { countProgress } from "./count-progress.ts";
import { funnelColumns } from "./funnel-columns.ts";
import { readSegments } from "./read-segments.ts";
import { countUnservedArea, listUnservedAreas } from "./unserved-areas.ts";

export function funnelRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;

  api.handle("POST /api/funnel/progress", async (request) => {
    const { caller, headers, body } = request;
    if (!isVisitor(request) || (body.triedKey && (await orderBookedUnder(db, caller, body.triedKey)))) return;
    const visitor = { partnerId: caller.partner.id, device: deviceOf(headers["user-agent"]) };
    await countProgress(installation, visitor, body);
  });

  api.handle("POST /api/funnel/unserved-areas", async (request) => {
    if (isVisitor(request))
      await countUnservedArea(installation, request.caller.partner.id, request.body.areaId);
  });

  api.handle("GET /api/reports/funnel", async ({ caller: { partner }, query }) => {
    const period = readPeriod(query, dubaiDate(now()));
    const segments = await readSegments(installation, partner.id, { ...query, ...period });
    return {
      ...period,
      ...summariseFunnel(segments),
      areas: await listUnservedAreas(db, partner.id, period),
    };
  });

  api.handle("GET /api/reports/funnel.csv", async ({ caller: { partner }, query }, reply) => {
    const period = readPeriod(query, dubaiDate(now()));
    const segments = await readSegments(installation, partner.id, { ...query, ...period });
    return sendCsv(reply, `funnel-${period.from}-${period.to}.csv`, funnelColumns, [segments]);
  });
}

function isVisitor({ caller, headers }: Pick<FastifyRequest, "caller" | "headers">): boolean {
  return caller.actor.kind === "customer" && !isRobot(headers["user-agent"]);
}
