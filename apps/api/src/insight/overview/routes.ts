import { pageSchema, success, successSchema } from "@hamper/domain/answer";
import { Checklist } from "@hamper/domain/overview/checklist";
import { Attention, FigureQuery, FigureRow, Overview } from "@hamper/domain/overview/overview";
import { PeriodQuery } from "@hamper/domain/overview/period";
import { figures } from "@hamper/domain/overview/tally";
import * as v from "valibot";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listFigure } from "./list-figure.ts";
import { readAttention } from "./read-attention.ts";
import { readChecklist } from "./read-checklist.ts";
import { readOverview } from "./read-overview.ts";

export function overviewRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;
  const config = { access: "office" } as const;

  api.get(
    "/api/overview",
    { config, schema: { querystring: PeriodQuery, response: { 200: successSchema(Overview) } } },
    async ({ caller, query }) => success(await readOverview(installation, caller.partner.id, query)),
  );

  api.get(
    "/api/overview/attention",
    { config, schema: { response: { 200: successSchema(Attention) } } },
    async ({ caller }) => success(await readAttention(db, caller.partner.id, now())),
  );

  api.get(
    "/api/overview/checklist",
    { config, schema: { response: { 200: successSchema(Checklist) } } },
    async ({ caller }) => success(await readChecklist(db, caller.partner)),
  );

  api.get(
    "/api/overview/figures/:figure",
    {
      config,
      schema: {
        params: v.object({ figure: v.picklist(figures) }),
        querystring: FigureQuery,
        response: { 200: pageSchema(FigureRow) },
      },
    },
    ({ caller, params, query }) => listFigure(installation, caller.partner.id, params.figure, query),
  );
}
