import { maxCommentLength } from "@hamper/domain/input/fields";
import { m } from "@hamper/messages";
import { sendOnEnter, useChatDraft } from "@hamper/ui/chat-draft";
import { SendHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure } from "../../api.ts";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";

type Props = { onSend: (text: string, idempotencyKey: string) => Promise<void> };

export function Composer({ onSend }: Props): ReactNode {
  const draft = useChatDraft(onSend);
  return (
    <form onSubmit={draft.submit} className="grid gap-2 border-t p-3">
      {draft.error && <Banner tone="danger">{describeFailure(draft.error)}</Banner>}
      <div className="flex items-end gap-2">
        <textarea
          dir="auto"
          rows={1}
          aria-label={m.chat_message()}
          placeholder={m.chat_placeholder()}
          maxLength={maxCommentLength}
          value={draft.text}
          onChange={(event) => draft.edit(event.target.value)}
          onKeyDown={sendOnEnter}
          className="control field-sizing-content max-h-40 resize-none py-1.5 md:py-1.25"
        />
        <Button type="submit" variant="primary" icon={SendHorizontal} busy={draft.sending}>
          {m.chat_send()}
        </Button>
      </div>
    </form>
  );
}
