import type { Page } from "@hamper/domain/answer";
import type { Chat, ChatSummary, UnreadChats } from "@hamper/domain/chat/chat";
import type { Query } from "@hamper/domain/routes/call";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "../../api.ts";
import { oneOrder } from "../../components/live-scope.ts";
import { liveList, ordersRefreshMs } from "../../components/orders/queries.ts";

export function useChats(query: Query<"GET /api/chats">): UseQueryResult<Page<ChatSummary>> {
  return useQuery({
    queryKey: ["chats", "list", query],
    queryFn: () => api("GET /api/chats", { query }),
    ...liveList,
  });
}

export function useChat(orderId: string): UseQueryResult<Chat> {
  return useQuery({
    queryKey: ["chats", "one", orderId],
    meta: oneOrder(orderId),
    queryFn: () => api("GET /api/orders/:id/chat", { params: { id: orderId } }),
    refetchInterval: ordersRefreshMs,
  });
}

export function useUnreadChats(): UnreadChats | undefined {
  return useQuery({
    queryKey: ["chats", "unread"],
    queryFn: () => api("GET /api/chats/unread"),
    refetchInterval: ordersRefreshMs,
  }).data;
}

export function useUnreadChatCount(): number | undefined {
  return useUnreadChats()?.total;
}

type ChatActions = {
  send: (text: string, idempotencyKey: string) => Promise<void>;
  markRead: (messageId: number) => Promise<void>;
};

export function useChatActions(orderId: string): ChatActions {
  const queryClient = useQueryClient();
  const params = { id: orderId };
  const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ["chats"] });
  return {
    send: (text, key) => api("POST /api/orders/:id/chat", { params, key, body: { text } }).then(refresh),
    markRead: (messageId) =>
      api("POST /api/orders/:id/chat/read", { params, body: { messageId } }).then(refresh),
  };
}
