import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readChanges } from "./read-changes.ts";

export function changeRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/changes", ({ caller, query }) => readChanges(installation, caller, query));
}
