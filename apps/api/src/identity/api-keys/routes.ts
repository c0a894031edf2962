import { success, successSchema } from "@hamper/domain/answer";
import { ApiKey, CreatedApiKey, NewApiKey } from "@hamper/domain/partners/api-key";
import * as v from "valibot";
import { type Api, IdParams } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { createApiKey, listApiKeys, revokeApiKey } from "./api-keys.ts";

export function apiKeyRoutes(api: Api, installation: Installation): void {
  const config = { access: "api_keys" } as const;

  api.get(
    "/api/api-keys",
    { config, schema: { response: { 200: successSchema(v.array(ApiKey)) } } },
    async ({ caller }) => success(await listApiKeys(installation, caller.partner.id)),
  );

  api.post(
    "/api/api-keys",
    { config, schema: { body: NewApiKey, response: { 201: successSchema(CreatedApiKey) } } },
    async ({ caller, body }, reply) => {
      reply.code(201);
      return success(await createApiKey(installation, caller.partner.id, body.name, body.scopes));
    },
  );

  api.delete(
    "/api/api-keys/:id",
    { config, schema: { params: IdParams, response: { 200: successSchema(ApiKey) } } },
    async ({ caller, params }) => success(await revokeApiKey(installation, caller.partner.id, params.id)),
  );
}
