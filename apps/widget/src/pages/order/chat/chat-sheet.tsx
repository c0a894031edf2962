import { maxCommentLength } from "@hamper/domain/input/fields";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { type ChatDraft, sendOnEnter } from "@hamper/ui/chat-draft";
import { SendHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../components/button.tsx";
import { Notice } from "../../../components/notice.tsx";
import { storefront } from "../../../storefront.ts";
import { useOrderLink } from "../order-link.ts";
import { Sheet } from "../sheet.tsx";

export function ChatSheet({ draft, onClose }: { draft: ChatDraft; onClose: () => void }): ReactNode {
  const { order, chat } = useOrderLink();
  const composer = (
    <>
      {draft.error && <Notice tone="danger">{errorText(draft.error, m.link_unreachable())}</Notice>}
      <form className="chat-composer" onSubmit={draft.submit}>
        <textarea
          dir="auto"
          rows={1}
          enterKeyHint="send"
          aria-label={m.chat_message()}
          placeholder={m.chat_placeholder()}
          maxLength={maxCommentLength}
          value={draft.text}
          onChange={(event) => draft.edit(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <Button type="submit" look="primary" busy={draft.sending} aria-label={m.chat_send()}>
          {!draft.sending && <SendHorizontal className="mirrored" />}
        </Button>
      </form>
    </>
  );
  return (
    <Sheet title={storefront.name} footer={composer} onClose={onClose}>
      <div
        className="chat-log"
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        aria-label={m.chat_messages({ reference: order.ref_no })}
      >
        {chat.length === 0 ? (
          <p className="muted">{m.link_chat_empty({ reference: order.ref_no })}</p>
        ) : (
          <ol>
            {chat.map(({ id, from, text, createdAt }) => (
              <li key={id} data-from={from}>
                <p dir="auto">{text}</p>
                <small>
                  <bdi>{from === "customer" ? m.you() : storefront.name}</bdi> ·{" "}
                  {describeInstant(new Date(createdAt), new Date())}
                </small>
              </li>
            ))}
          </ol>
        )}
      </div>
    </Sheet>
  );
}
