import type { Page } from "@hamper/domain/answer";
import type { Delivery } from "@hamper/domain/webhooks/delivery";
import {
  type InfiniteData,
  queryOptions,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
} from "@tanstack/react-query";
import { api } from "../../../api.ts";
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

/** Waits for a change, then refreshes the list and its logs. */
export async function thenRefresh<Data>(change: Promise<Data>): Promise<Data> {
  const data = await change;
  await queryClient.invalidateQueries(webhooksQuery);
  return data;
}
