import { type KeyboardEvent, type SyntheticEvent, useState } from "react";
import { randomId } from "./random-id.ts";

export type ChatDraft = {
  text: string;
  key: string;
  sending: boolean;
  error: Error | undefined;
  edit: (text: string) => void;
  submit: (event: SyntheticEvent) => Promise<void>;
};

/**
 * A message being written. It stays in the box until the server has it, and keeps its key until it is
 * edited, so that sending again after a lost answer says it once.
 */
export function useChatDraft(
  send: (text: string, idempotencyKey: string) => Promise<unknown>,
  kept?: { text: string; key: string },
): ChatDraft {
  const [draft, setDraft] = useState(() => kept ?? draftOf(""));
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<Error>();

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (sending || !draft.text.trim()) return;
    setSending(true);
    setError(undefined);
    // Whatever was typed on while it travelled is the start of the next message.
    const takeOut = (text: string): string =>
      text.startsWith(draft.text) ? text.slice(draft.text.length) : text;
    await send(draft.text, draft.key).then(() => setDraft(({ text }) => draftOf(takeOut(text))), setError);
    setSending(false);
  }

  return { ...draft, sending, error, edit: (text) => setDraft(draftOf(text)), submit };
}

/** Enter sends, and Shift+Enter starts a new line. */
export function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

function draftOf(text: string): { text: string; key: string } {
  return { text, key: randomId() };
}
