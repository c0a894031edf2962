import type { Page } from "@hamper/domain/answer";
import type { Delivery } from "@hamper/domain/webhooks/delivery";
import type { ApiRequest } from "@hamper/ui/api";
import {
  type InfiniteData,
  queryOptions,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from "@tanstack/react-query";
import { api, fetchData } from "../../../api.ts";
import { queryClient } from "../../../query-client.ts";

export const webhooksQuery = queryOptions({
  queryKey: ["webhooks"],
  queryFn: () => api("GET /api/webhooks"),
});

export function useDeliveries(id: string): UseInfiniteQueryResult<InfiniteData<Page<Delivery>>> {
  return useInfiniteQuery({
    queryKey: ["webhooks", id],
    queryFn: ({ pageParam }) =>
      api("GET /api/webhooks/:id/deliveries", { params: { id }, query: { cursor: pageParam } }),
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
