import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Page } from "../../components/page.tsx";
import { Inbox } from "./inbox.tsx";

export function ChatPage(): ReactNode {
  const search = useSearch({ from: "/_shell/chat" });
  return (
    <Page title={m.chat_title()}>
      <Inbox search={search} className="h-[calc(var(--screen)-8rem)] md:h-[calc(var(--screen)-9rem)]" />
    </Page>
  );
}
