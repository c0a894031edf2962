import { m } from "@hamper/messages";
import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { classes } from "../../components/classes.ts";
import { NoMatch } from "../../components/no-match.tsx";
import { SearchBox } from "../../components/search-box.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { useSearchChange } from "../../components/use-search-change.ts";
import { cursorOf } from "../../search-param.ts";
import { ChatList } from "./chat-list.tsx";
import type { ChatSearch } from "./chat-search.ts";
import { useChats } from "./queries.ts";
import { Thread } from "./thread.tsx";

type Props = { search: ChatSearch; marketplace?: boolean; className: string };

/** The chats beside the open one. A narrow screen shows one or the other. */
export function Inbox({ search, marketplace, className }: Props): ReactNode {
  const { q, only, page, thread } = search;
  const { filter, go } = useSearchChange<ChatSearch>();
  const chats = useChats({ q: q?.trim(), only: marketplace ? "marketplace" : only, cursor: cursorOf(page) });

  function empty(): ReactNode {
    if (q || page) return <NoMatch onClear={() => filter({ q: undefined, only: undefined })} />;
    if (marketplace) {
      return <EmptyState title={m.chat_marketplace_empty()} description={m.chat_marketplace_empty_hint()} />;
    }
    if (only) return <EmptyState title={m.chat_all_read()} />;
    return <EmptyState title={m.chat_empty()} description={m.chat_empty_hint()} />;
  }

  return (
    <div className={classes("card flex min-h-80 overflow-hidden", className)}>
      <div
        className={classes("flex w-full shrink-0 flex-col lg:w-80 lg:border-e", thread && "max-lg:hidden")}
      >
        <div className="flex h-14 shrink-0 items-center gap-2 border-b px-3">
          <SearchBox placeholder={m.kit_search()} value={q} onSearch={(q) => filter({ q })} />
          {!marketplace && (
            <Button
              aria-pressed={Boolean(only)}
              variant={only ? "primary" : "secondary"}
              onClick={() => filter({ only: only ? undefined : "unread" })}
            >
              {m.unread()}
            </Button>
          )}
        </div>
        <div className="relative flex-1 overflow-y-auto">
          <Loaded query={chats}>
            {({ data, nextCursor }) => (
              <ChatList
                view={[q, only, page]}
                empty={empty()}
                chats={data}
                nextCursor={nextCursor}
                stale={chats.isPlaceholderData}
              />
            )}
          </Loaded>
        </div>
      </div>
      {thread ? (
        <Thread key={thread} orderId={thread} onBack={() => go({ thread: undefined })} />
      ) : (
        <div className="grid flex-1 place-items-center bg-canvas max-lg:hidden">
          <EmptyState icon={MessagesSquare} title={m.chat_choose()} />
        </div>
      )}
    </div>
  );
}
