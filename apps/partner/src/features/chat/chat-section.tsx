import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/section.tsx";
import { LastWords } from "./last-words.tsx";
import { useChat } from "./queries.ts";

/** An order's latest message, in its panel. */
export function ChatSection({ order }: { order: { id: string } }): ReactNode {
  const chat = useChat(order.id).data;
  const last = chat?.messages.at(-1);
  const open = (
    <Button asChild size="sm" icon={MessageSquare}>
      <Link to="/chat" search={{ thread: order.id }}>
        {m.chat_open()}
      </Link>
    </Button>
  );
  return (
    <Section title={m.chat_title()} actions={open}>
      {chat && last && (
        <p className="flex items-center justify-between gap-2">
          <LastWords {...last} />
          {chat.unread > 0 && <Badge tone="brand">{m.chat_unread_count({ count: chat.unread })}</Badge>}
        </p>
      )}
    </Section>
  );
}
