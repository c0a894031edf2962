import type { CreatedApiKey } from "@hamper/domain/partners/api-key";
import type { Body } from "@hamper/domain/routes/call";
import { queryOptions } from "@tanstack/react-query";
import { api } from "../../../api.ts";
import { channelsQuery } from "../../../components/channels/queries.ts";
import { queryClient } from "../../../query-client.ts";

export const apiKeysQuery = queryOptions({
  queryKey: ["api-keys"],
  queryFn: () => api("GET /api/api-keys"),
});

export async function createApiKey(body: Body<"POST /api/api-keys">, key: string): Promise<CreatedApiKey> {
  const created = await api("POST /api/api-keys", { body, key });
  await refreshKeys();
  return created;
}

export async function revokeApiKey(id: string, key: string): Promise<void> {
  await api("DELETE /api/api-keys/:id", { params: { id }, key });
  await refreshKeys();
}

/** A channel comes with its first key, and may go with its last. */
function refreshKeys(): Promise<unknown> {
  return Promise.all([
    queryClient.invalidateQueries(apiKeysQuery),
    queryClient.invalidateQueries(channelsQuery),
  ]);
}
