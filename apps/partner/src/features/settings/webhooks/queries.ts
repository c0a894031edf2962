import type { Page } from "@hamper/domain/answer";
import type { Delivery } from "@hamper/domain/webhooks/delivery";
import type { Webhook } from "@hamper/domain/webhooks/webhook";
import { type ApiRequest, callApi } from "@hamper/ui/api";
import {
  type InfiniteData,
  queryOptions,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from "@tanstack/react-query";
import { fetchData } from "../../../api.ts";
import { queryClient } from "../../../query-client.ts";

export const webhooksQuery = queryOptions({
  queryKey: ["webhooks"],
  queryFn: () => fetchData<Webhook[]>("/api/webhooks"),
});

export function useDeliveries(id: string): UseInfiniteQueryResult<InfiniteData<Page<Delivery>>> {
  return useInfiniteQuery({
    queryKey: ["webhooks", id],
    queryFn: ({ pageParam }) =>
      callApi<Page<Delivery>>(`/api/webhooks/${id}/deliveries`, { query: { cursor: pageParam } }),
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
  });
}

/** Calls a path under /api/webhooks, then refreshes the list and its logs. */
export async function changeWebhooks<Data>(
  path: string,
  request: ApiRequest = { method: "POST" },
): Promise<Data> {
  const data = await fetchData<Data>(`/api/webhooks${path}`, request);
  await queryClient.invalidateQueries(webhooksQuery);
  return data;
}
