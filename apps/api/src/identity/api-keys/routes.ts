import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { createApiKey, listApiKeys, revokeApiKey } from "./api-keys.ts";

export function apiKeyRoutes(api: Api, installation: Installation): void {
  api.handle("GET /api/api-keys", ({ caller }) => listApiKeys(installation, caller.partner.id));

  api.handle("POST /api/api-keys", ({ caller, body }) =>
    createApiKey(installation, caller.partner.id, body.name, body.scopes, body.channel),
  );

  api.handle("DELETE /api/api-keys/:id", ({ caller, params }) =>
    revokeApiKey(installation, caller.partner.id, params.id),
  );
}
