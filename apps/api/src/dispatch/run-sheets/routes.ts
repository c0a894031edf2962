import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readRunSheets } from "./read-run-sheets.ts";

export function runSheetRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/run-sheets", ({ caller, query }) =>
    readRunSheets(installation, caller.partner, query),
  );
}
