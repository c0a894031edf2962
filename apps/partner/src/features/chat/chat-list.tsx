import type { ChatSummary } from "@hamper/domain/chat/chat";
import { m } from "@hamper/messages";
import { useTable } from "@tanstack/react-table";
import type { ReactNode } from "react";
import { features } from "../../components/table/features.ts";
import { Pager } from "../../components/table/pager.tsx";
import { type ServerPage, usePaging } from "../../components/table/use-paging.ts";
import { ChatRow } from "./chat-row.tsx";

type Props = ServerPage & { chats: ChatSummary[] };

export function ChatList({ chats, ...page }: Props): ReactNode {
  const { pagination, options } = usePaging(page);
  const table = useTable({ features, columns: [], data: chats, state: { pagination }, ...options });
  return (
    <>
      <ul aria-label={m.chat_list()}>
        {chats.map((chat) => (
          <ChatRow key={chat.order.id} chat={chat} />
        ))}
      </ul>
      <div className="p-3">
        <Pager table={table} />
      </div>
    </>
  );
}
