import type { Notification, NotificationQuery, ReadRequest } from "@hamper/domain/notifications/notification";
import {
  queryOptions,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { api } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";
import { toastFailure } from "../../components/toast.tsx";

export const unreadQuery = queryOptions({
  queryKey: ["notifications", "unread"],
  queryFn: () => api("GET /api/notifications/unread"),
  refetchInterval: ordersRefreshMs,
});

export function useUnreadCount(): number | undefined {
  return useQuery(unreadQuery).data?.count;
}

export function useNotifications(show: NotificationQuery["show"]): UseInfiniteQueryResult<Notification[]> {
  return useInfiniteQuery({
    queryKey: ["notifications", "list", show],
    queryFn: ({ pageParam: cursor }) => api("GET /api/notifications", { query: { show, cursor } }),
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ data }) => data),
    refetchInterval: ordersRefreshMs,
  });
}

export function useMarkRead(): (request: ReadRequest) => void {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body: ReadRequest) => api("POST /api/notifications/read", { body }),
    onError: toastFailure,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["notifications"] }),
  }).mutate;
}
