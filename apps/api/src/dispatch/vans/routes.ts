import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { checkBags } from "./loaded-bags.ts";

export function vanRoutes(api: Api, installation: Installation): void {
  api.handle("PUT /api/van/bags/:id", ({ caller, params, body }) =>
    checkBags(installation, caller, params.id, body),
  );
}
