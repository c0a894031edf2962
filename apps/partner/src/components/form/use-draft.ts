import { randomId } from "@hamper/ui/random-id";
import { useQueryClient } from "@tanstack/react-query";
import { deepEqual } from "@tanstack/react-router";
import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { draftAddress, dropDraft, keepDraft, noteRestored, readDraft } from "../../account/drafts.ts";
import { accountQuery } from "../../account/queries.ts";
import type { Restored } from "./draft-notice.tsx";
import { resumeDraft } from "./resume-draft.ts";

type DraftState<Values> = {
  address: string | undefined;
  /** What the form opens with, and what that was before it was edited. */
  opening: { values: Values; was: Values };
  restored: Restored | undefined;
  key: string;
  unanswered: boolean;
  setUnanswered: (unanswered: boolean) => void;
  renewKey: () => void;
  /** What this form last stored. */
  written: RefObject<string | undefined>;
  /** It works after the form has closed, too, unless the draft has since been opened again and edited. */
  drop: () => void;
};

const secretField = /password|secret|token/i;

/** The signed-in person's draft of this name, which is read once. A form that holds a secret has none. */
export function useDraft<Values extends object>(
  name: string | null,
  initial: Values,
  live = false,
): DraftState<Values> {
  const queryClient = useQueryClient();
  const [{ address, found, opening }] = useState(() => {
    const person = queryClient.getQueryData(accountQuery.queryKey);
    const holdsSecret = Object.keys(initial).some((field) => secretField.test(field));
    const address = name && person && !holdsSecret ? draftAddress(person.id, name) : undefined;
    const found = address ? resumeDraft(readDraft(address), initial, live) : undefined;
    if (address && found) noteRestored(address);
    return { address, found, opening: found ?? { values: initial, was: initial } };
  });
  const [restored, setRestored] = useState<Restored | undefined>(found);
  const [key, setKey] = useState(() => found?.key ?? randomId());
  const [unanswered, setUnanswered] = useState(found?.unanswered ?? false);
  const written = useRef<string>(undefined);

  function renewKey(): void {
    setKey(randomId());
    setUnanswered(false);
    setRestored(undefined);
  }

  function drop(): void {
    if (address && readDraft(address) === written.current) dropDraft(address);
    renewKey();
  }

  return { address, opening, restored, key, unanswered, setUnanswered, renewKey, written, drop };
}

/** Keeps the draft when it changes, and only then: a form that is still open must not undo Sign Out. */
export function useKeptDraft<Values>(draft: DraftState<Values>, values: Values, was: Values): void {
  const { address, key, unanswered, written } = draft;
  const isWorthKeeping = address && (unanswered || !deepEqual(values, was));
  const text = isWorthKeeping ? JSON.stringify({ values, was, key, unanswered }) : undefined;
  useLayoutEffect(() => {
    written.current = text;
    if (address && text) keepDraft(address, text);
    else if (address) dropDraft(address);
  }, [address, text, written]);
}
