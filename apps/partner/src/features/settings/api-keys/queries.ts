import type { ApiKey, CreatedApiKey } from "@hamper/domain/partners/api-key";
import { queryOptions } from "@tanstack/react-query";
import { fetchData } from "../../../api.ts";
import { queryClient } from "../../../query-client.ts";

export const apiKeysQuery = queryOptions({
  queryKey: ["api-keys"],
  queryFn: () => fetchData<ApiKey[]>("/api/api-keys"),
});

export async function createApiKey(json: unknown): Promise<CreatedApiKey> {
  const created = await fetchData<CreatedApiKey>("/api/api-keys", { method: "POST", json });
  await queryClient.invalidateQueries(apiKeysQuery);
  return created;
}

export async function revokeApiKey(id: string): Promise<void> {
  await fetchData(`/api/api-keys/${id}`, { method: "DELETE" });
  await queryClient.invalidateQueries(apiKeysQuery);
}
