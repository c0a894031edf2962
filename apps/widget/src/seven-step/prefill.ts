import { tidyPhoneInput } from "@hamper/domain/customers/phone";
import type { Prefill } from "@hamper/domain/embedding/messages";
import { maxCommentLength } from "@hamper/domain/input/fields";
import { randomId } from "@hamper/ui/random-id";
import * as v from "valibot";
import { changeAddress, changeContact, useDraft } from "../draft.ts";
import { useProgress } from "./progress.ts";

/** What is not text is left out. Text is checked on step 4, as if the customer had typed it. */
const Text = v.fallback(v.optional(v.pipe(v.string(), v.maxLength(maxCommentLength))), undefined);
const Details = v.object({
  firstName: Text,
  phoneNumber: v.pipe(
    Text,
    v.transform((typed) => typed && tidyPhoneInput(typed)),
  ),
  email: Text,
  comments: Text,
  street: Text,
  area: Text,
  details: Text,
} satisfies Record<keyof Prefill, unknown>);

/** Fills in what the host page knows, but never over the customer's own words or under their eyes in the summary. */
export function prefill(sent: unknown): void {
  const { success, output } = v.safeParse(Details, sent);
  if (!success || useProgress.getState().step === "review") return;
  if (output.phoneNumber) signedIn(output.phoneNumber.slice(-4));
  const { contact, address, prefilled } = useDraft.getState();
  const current = { ...contact, ...address };
  for (const [name, value] of Object.entries(output) as [keyof Prefill, string | undefined][]) {
    if (value === undefined || !["", prefilled[name]].includes(current[name])) continue;
    useDraft.setState((draft) => ({ prefilled: { ...draft.prefilled, [name]: value } }));
    (name in contact ? changeContact : changeAddress)({ [name]: value });
  }
}

/** Someone else who signs in to the host page must not be shown the last person's order, nor find it by its key. */
function signedIn(prefilledFor: string): void {
  const { prefilledFor: before = prefilledFor } = useDraft.getState();
  const afresh = before !== prefilledFor && {
    key: randomId(),
    pass: undefined,
    receipt: undefined,
    visit: undefined,
  };
  useDraft.setState({ prefilledFor, ...afresh });
}
