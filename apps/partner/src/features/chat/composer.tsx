import { maxCommentLength } from "@hamper/domain/input/fields";
import { m } from "@hamper/messages";
import { sendOnEnter, useChatDraft } from "@hamper/ui/chat-draft";
import { SendHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure } from "../../api.ts";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { DraftNotice } from "../../components/form/draft-notice.tsx";
import { useDraft, useKeptDraft } from "../../components/form/use-draft.ts";

type Props = { orderId: string; onSend: (text: string, idempotencyKey: string) => Promise<void> };

const blank = { text: "" };

export function Composer({ orderId, onSend }: Props): ReactNode {
  const kept = useDraft(`chat:${orderId}`, blank);
  const draft = useChatDraft((text, key) => onSend(text, key).then(kept.drop), {
    ...kept.opening.values,
    key: kept.key,
  });
  useKeptDraft({ ...kept, key: draft.key }, { text: draft.text }, blank);

  function discard(): void {
    kept.drop();
    draft.edit("");
  }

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
      {kept.restored && <DraftNotice {...kept.restored} onDiscard={discard} />}
    </form>
  );
}
