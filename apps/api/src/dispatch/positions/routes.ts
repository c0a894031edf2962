import { personOf } from "../../identity/access/caller.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { forgetPosition, sharePosition } from "./positions.ts";

export function positionRoutes(api: Api, installation: Installation): void {
  api.handle("PUT /api/van/position", ({ caller, body }) => sharePosition(installation, caller, body));

  api.handle("DELETE /api/van/position", ({ caller }) =>
    forgetPosition(installation, installation.db, { personId: personOf(caller).id }),
  );
}
