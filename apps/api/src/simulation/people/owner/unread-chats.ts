import type { ChatSummary } from "@hamper/domain/chat/chat";
import { insistWithKey } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";
import { words } from "../words.ts";

export const unreadChats = defineScreen<ChatSummary>({
  read: async ({ api }) => (await api("GET /api/chats", { query: { only: "unread" } })).data,
  label: ({ order }) => `${order.ref_no} chat`,
  withinMinutes: 10,
  errands: { answerChat: { when: () => true, run: answer } },
});

async function answer({ order: { id }, lastMessage }: ChatSummary, { api, random }: Person): Promise<void> {
  await api("POST /api/orders/:id/chat/read", { params: { id }, body: { messageId: lastMessage.id } });
  const text = words.chats.find(({ question }) => question === lastMessage.text)?.answer;
  if (!text) return;
  await insistWithKey(random, (key) =>
    api("POST /api/orders/:id/chat", { params: { id }, body: { text }, headers: { "idempotency-key": key } }),
  );
}
