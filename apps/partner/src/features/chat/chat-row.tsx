import type { ChatSummary } from "@hamper/domain/chat/chat";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";
import { customerName, Instant } from "../../components/orders/cells.tsx";
import { SpentMark, spentRow } from "../../components/table/steady-frame.tsx";
import { LastWords } from "./last-words.tsx";

type Props = { chat: ChatSummary; spent: boolean };

export function ChatRow({ chat: { order, via, unread, lastMessage }, spent }: Props): ReactNode {
  return (
    <li className="relative border-b" {...(spent && spentRow)}>
      <Link
        to="."
        search={(search) => ({ ...search, thread: order.id })}
        resetScroll={false}
        preload={false}
        className="grid gap-0.5 px-3 py-2.5 -outline-offset-2 hover:bg-canvas aria-[current=page]:bg-brand-soft"
      >
        <span className="flex min-w-0 items-baseline gap-2 text-muted text-xs">
          <bdi className={classes("truncate text-ink text-sm", unread > 0 ? "font-semibold" : "font-medium")}>
            {customerName(order)}
          </bdi>
          <span className="me-auto shrink-0 tabular-nums">{order.ref_no}</span>
          <Instant at={lastMessage.createdAt} />
        </span>
        <span
          className={classes("flex min-w-0 items-center justify-between gap-2", unread === 0 && "text-muted")}
        >
          <LastWords {...lastMessage} />
          {unread > 0 && (
            <span className="min-w-4 shrink-0 rounded-full bg-brand px-1 text-center text-on-brand text-xs tabular-nums">
              <span aria-hidden>{unread}</span>
              <span className="sr-only">{m.chat_unread_count({ count: unread })}</span>
            </span>
          )}
        </span>
        {via && <span className="truncate text-muted text-xs">{m.chat_via({ name: via })}</span>}
      </Link>
      {spent && <SpentMark />}
    </li>
  );
}
