import type { Page } from "@hamper/domain/answer";
import type { Chat, ChatSummary, UnreadChats } from "@hamper/domain/chat/chat";
import { callApi, type Query } from "@hamper/ui/api";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { fetchData } from "../../api.ts";
import { liveList, orderPath, ordersRefreshMs } from "../../components/orders/queries.ts";

export function useChats(query: Query): UseQueryResult<Page<ChatSummary>> {
  return useQuery({
    queryKey: ["chats", "list", query],
    queryFn: () => callApi<Page<ChatSummary>>("/api/chats", { query }),
    ...liveList,
  });
}

export function useChat(orderId: string): UseQueryResult<Chat> {
  return useQuery({
    queryKey: ["chats", "one", orderId],
    queryFn: () => fetchData<Chat>(`${orderPath(orderId)}/chat`),
    refetchInterval: ordersRefreshMs,
  });
}

export function useUnreadChats(): UnreadChats | undefined {
  return useQuery({
    queryKey: ["chats", "unread"],
    queryFn: () => fetchData<UnreadChats>("/api/chats/unread"),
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
  async function post(path: string, json: unknown, headers?: HeadersInit): Promise<void> {
    await fetchData(`${orderPath(orderId)}${path}`, { method: "POST", json, headers });
    await queryClient.invalidateQueries({ queryKey: ["chats"] });
  }
  return {
    send: (text, idempotencyKey) => post("/chat", { text }, { "idempotency-key": idempotencyKey }),
    markRead: (messageId) => post("/chat/read", { messageId }),
  };
}
