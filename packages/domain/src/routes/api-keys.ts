import * as v from "valibot";
import { ApiKey, CreatedApiKey, NewApiKey } from "../partners/api-key.ts";
import { KeyRequest, RevokedKey } from "../partners/key-request.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const apiKeyRoutes = {
  "GET /api/api-keys": { access: "api_keys", data: v.array(ApiKey) },
  "POST /api/api-keys": { access: "api_keys", body: NewApiKey, status: 201, data: CreatedApiKey },
  "DELETE /api/api-keys/:id": { access: "api_keys", params: IdParams, data: ApiKey },
  "GET /api/api-keys/:id/requests": { access: "api_keys", params: IdParams, data: v.array(KeyRequest) },
  "GET /api/revoked-api-keys": { access: "api_keys", data: v.array(RevokedKey) },
} satisfies Routes;
