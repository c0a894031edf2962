import { type Chat, type ChatMessage, closureWords } from "@hamper/domain/chat/chat";
import { m } from "@hamper/messages";
import { useMutation } from "@tanstack/react-query";
import { ArrowLeft, MessageSquare } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Banner } from "../../components/banner.tsx";
import { IconButton } from "../../components/button.tsx";
import { classes } from "../../components/classes.ts";
import { CallLink, customerName, Instant } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { TwoLines } from "../../components/table/two-lines.tsx";
import { Composer } from "./composer.tsx";
import { useChat, useChatActions } from "./queries.ts";

export function Thread({ orderId, onBack }: { orderId: string; onBack: () => void }): ReactNode {
  const chat = useChat(orderId);
  const order = chat.data?.order;
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <div className="flex h-14 shrink-0 items-center gap-2 border-b px-2 lg:px-4">
        <IconButton
          icon={ArrowLeft}
          label={m.chat_back()}
          onClick={onBack}
          className="lg:hidden rtl:rotate-180"
        />
        {order && (
          <>
            <TwoLines
              first={<bdi className="font-semibold">{customerName(order)}</bdi>}
              second={<OrderLink order={order} />}
            />
            <div className="ms-auto flex items-center gap-1">
              <StatusBadge status={order.stage} />
              <CallLink order={order} />
            </div>
          </>
        )}
      </div>
      <Loaded query={chat}>{(chat) => <Conversation {...chat} />}</Loaded>
    </div>
  );
}

function Conversation({ order, messages, unread, closed }: Chat): ReactNode {
  const actions = useChatActions(order.id);
  const { mutate: markRead } = useMutation({ mutationFn: actions.markRead });
  const lastId = messages.at(-1)?.id;
  useEffect(() => {
    if (unread > 0 && lastId) markRead(lastId);
  }, [unread, lastId, markRead]);

  return (
    <>
      {/* A reversed column rests at its end, and stays put for someone who has scrolled back. */}
      <div
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        aria-label={m.chat_messages({ reference: order.ref_no })}
        className="flex flex-1 flex-col-reverse overflow-y-auto bg-canvas p-4 -outline-offset-2"
      >
        {messages.length === 0 ? (
          <div className="m-auto">
            <EmptyState
              icon={MessageSquare}
              title={m.chat_no_messages()}
              description={closed ? undefined : m.chat_no_messages_hint()}
            />
          </div>
        ) : (
          <ol className="flex flex-col gap-3">
            {messages.map((message) => (
              <Bubble key={message.id} message={message} customer={customerName(order)} />
            ))}
          </ol>
        )}
      </div>
      {closed ? (
        <div className="border-t p-3">
          <Banner>{closureWords[closed]()}</Banner>
        </div>
      ) : (
        <Composer orderId={order.id} onSend={actions.send} />
      )}
    </>
  );
}

function Bubble({ message, customer }: { message: ChatMessage; customer: string }): ReactNode {
  const ours = message.from === "laundry";
  return (
    <li className={classes("flex flex-col gap-1", ours ? "items-end" : "items-start")}>
      <p
        dir="auto"
        className={classes(
          "wrap-anywhere max-w-[min(85%,32rem)] whitespace-pre-line rounded-md px-3 py-2",
          ours ? "bg-brand text-on-brand" : "border bg-surface",
        )}
      >
        {message.text}
      </p>
      <p className="text-muted text-xs">
        <bdi>{ours ? message.author : customer}</bdi> · <Instant at={message.createdAt} />
      </p>
    </li>
  );
}
