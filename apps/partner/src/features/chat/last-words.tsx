import type { ChatMessage } from "@hamper/domain/chat/chat";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";

/** A message on one line. */
export function LastWords({ from, text }: Pick<ChatMessage, "from" | "text">): ReactNode {
  return (
    <span className="flex min-w-0 gap-1">
      {from === "laundry" && <span className="shrink-0">{m.chat_our_last()}</span>}{" "}
      <bdi className="truncate">{text}</bdi>
    </span>
  );
}
