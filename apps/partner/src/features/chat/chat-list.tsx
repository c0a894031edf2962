import type { ChatSummary } from "@hamper/domain/chat/chat";
import { m } from "@hamper/messages";
import { useTable } from "@tanstack/react-table";
import type { ReactNode } from "react";
import { features } from "../../components/table/features.ts";
import { Pager } from "../../components/table/pager.tsx";
import { SteadyFrame } from "../../components/table/steady-frame.tsx";
import { type ServerPage, usePaging } from "../../components/table/use-paging.ts";
import { useSteadyRows } from "../../components/table/use-steady-rows.ts";
import { ChatRow } from "./chat-row.tsx";

type Props = ServerPage & { chats: ChatSummary[]; view: unknown; empty: ReactNode };

export function ChatList({ chats, view, empty, ...page }: Props): ReactNode {
  const { pagination, options } = usePaging(page);
  const table = useTable({ features, columns: [], data: chats, state: { pagination }, ...options });
  const steady = useSteadyRows(chats, {
    idOf: ({ order }) => order.id,
    view,
    stale: page.stale,
    hasMore: Boolean(page.nextCursor),
  });
  if (steady.rows.length === 0) return empty;
  return (
    <SteadyFrame inPane steady={steady}>
      <ul aria-label={m.chat_list()}>
        {steady.rows.map((chat) => (
          <ChatRow key={chat.order.id} chat={chat} spent={steady.spent.has(chat.order.id)} />
        ))}
      </ul>
      <div className="p-3">
        <Pager table={table} />
      </div>
    </SteadyFrame>
  );
}
