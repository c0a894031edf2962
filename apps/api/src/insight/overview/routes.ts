import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listFigure } from "./list-figure.ts";
import { readAttention } from "./read-attention.ts";
import { readOverview } from "./read-overview.ts";

export function overviewRoutes(api: Api, installation: Installation): void {
  const { db, now } = installation;

  api.handle("GET /api/overview", ({ caller, query }) =>
    readOverview(installation, caller.partner.id, query),
  );

  api.handle("GET /api/overview/attention", ({ caller }) => readAttention(db, caller.partner.id, now()));

  api.handle("GET /api/overview/figures/:figure", ({ caller, params, query }) =>
    listFigure(installation, caller.partner, params.figure, query),
  );
}
