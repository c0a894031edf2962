import { api } from "../../../api.ts";
import "./chat.css";
import { m } from "@hamper/messages";
import { useChatDraft } from "@hamper/ui/chat-draft";
import { ChevronUp, MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { storefront } from "../../../storefront.ts";
import { useOrderLink } from "../order-link.ts";
import { useKeeping, useKept, useOpening } from "../use-kept.ts";
import { ChatSheet } from "./chat-sheet.tsx";

/** Always within reach of a thumb. It shows the laundry's last word until the customer answers. */
export function ChatBar(): ReactNode {
  const { chat, token, refresh } = useOrderLink();
  const [open, setOpen] = useKept("chatting", false);
  // Kept here, so that closing the chat to look something up loses no words.
  const draft = useChatDraft(
    (text, key) =>
      api("POST /api/order-links/:token/chat", {
        params: { token },
        key,
        body: { text },
      }).finally(refresh),
    useOpening("chat"),
  );
  useKeeping("chat", draft.text ? { text: draft.text, key: draft.key } : undefined);
  const last = chat.at(-1);
  const reply = last?.from === "laundry" ? last : undefined;
  return (
    <>
      <button
        type="button"
        className="chat-bar screen-only"
        data-reply={Boolean(reply)}
        onClick={() => setOpen(true)}
      >
        <MessageCircle />
        <span aria-live="polite">
          <strong>{reply ? m.link_chat_from({ name: storefront.name }) : m.link_chat_open()}</strong>
          {reply && <bdi>{reply.text}</bdi>}
        </span>
        <ChevronUp />
      </button>
      {open && <ChatSheet draft={draft} onClose={() => setOpen(false)} />}
    </>
  );
}
