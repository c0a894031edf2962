import type { Page } from "@hamper/domain/answer";
import type {
  Notification,
  NotificationQuery,
  ReadRequest,
  Unread,
} from "@hamper/domain/notifications/notification";
import { callApi } from "@hamper/ui/api";
import {
  queryOptions,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { ordersRefreshMs } from "../../components/orders/queries.ts";

export const unreadQuery = queryOptions({
  queryKey: ["notifications", "unread"],
  queryFn: () => fetchData<Unread>("/api/notifications/unread"),
  refetchInterval: ordersRefreshMs,
});

export function useUnreadCount(): number | undefined {
  return useQuery(unreadQuery).data?.count;
}

export function useNotifications(show: NotificationQuery["show"]): UseInfiniteQueryResult<Notification[]> {
  return useInfiniteQuery({
    queryKey: ["notifications", "list", show],
    queryFn: ({ pageParam: cursor }) =>
      callApi<Page<Notification>>("/api/notifications", { query: { show, cursor } }),
    initialPageParam: "",
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ data }) => data),
    refetchInterval: ordersRefreshMs,
  });
}

export function useMarkRead(): (request: ReadRequest) => void {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (json: ReadRequest) => fetchData("/api/notifications/read", { method: "POST", json }),
    onError: async (error) => (await import("../../components/toast.tsx")).toastFailure(error),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["notifications"] }),
  }).mutate;
}
