import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listKeyRequests, listRevokedKeys } from "./key-requests.ts";

export function keyRequestRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/api-keys/:id/requests", async ({ caller, params }) => {
    await api.saveKeyRequests();
    return listKeyRequests(installation, caller.partner.id, params.id);
  });

  api.handle("GET /api/revoked-api-keys", async ({ caller }) => {
    await api.saveKeyRequests();
    return listRevokedKeys(installation, caller.partner.id);
  });
}
