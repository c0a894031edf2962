import { problemsOf } from "@hamper/domain/input/parse-input";
import { ApiError } from "@hamper/domain/routes/client";
import { m } from "@hamper/messages";
import { errorText, isKeyUsed } from "@hamper/ui/api";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useLayoutEffect, useRef } from "react";
import { type FieldValues, type ResolverResult, set, useForm as useStore, useWatch } from "react-hook-form";
import * as v from "valibot";
import { isRefusal } from "../../api.ts";
import { bindFields, type Fields } from "./binding.ts";
import type { Submittable } from "./form.tsx";
import { showFirstProblem } from "./show-first-problem.ts";
import { useChanges } from "./use-changes.ts";
import { useDraft, useKeptDraft } from "./use-draft.ts";

type Options<Values, Schema extends v.GenericSchema> = {
  /** Names the form and its subject, as `note:${order.id}`, to keep what is typed. Null is for secrets and searches. */
  draft: string | null;
  /** Named as in the request, so that each problem finds its field. */
  initial: Values;
  /** `initial` is what the server now holds, and is merged into what is being edited. Send `was` with such a form. */
  live?: boolean;
  schema: Schema | ((values: Values) => Schema);
  /** Builds the request, where it is not simply the values. */
  toRequest?: (values: Values, changes: Partial<Values>, was: Values) => unknown;
  /** Receives a request that passed the schema. If it throws, the form says why and keeps what was typed. */
  onSubmit: (request: v.InferInput<Schema>, submission: Submission<Values, Schema>) => Promise<unknown>;
  /** What to say of a failure for which the server gave no words. */
  fallback?: string;
  resetOnSuccess?: boolean;
};

type Submission<Values, Schema extends v.GenericSchema> = Keyed & {
  values: Values;
  was: Values;
  /** The request as the schema reads it: typed amounts are fils here. */
  parsed: v.InferOutput<Schema>;
};

type Attempt = () => Promise<unknown>;

export type Keyed = {
  /** The same on every try until one succeeds, so that trying again after a lost answer counts once. */
  key: string;
};

export type FormState<Values extends object> = Fields<Values> &
  Submittable & {
    changes: Partial<Values>;
    was: Values;
    /** Makes the next submission a new request, and no repeat of the last. */
    renewKey: () => void;
  };

/** What `onSubmit` returns when it saved nothing, and the form already shows why. */
export const notSaved = Symbol("not saved");

/**
 * Problems, the schema's or the server's, show on submitting: each at the field of its dotted path, until that
 * is edited, or else above the form. The first takes the focus.
 */
export function useForm<Values extends object, Schema extends v.GenericSchema>({
  draft: name,
  initial,
  live,
  schema,
  toRequest = (values) => values,
  onSubmit,
  fallback = m.kit_unreachable(),
  resetOnSuccess,
}: Options<Values, Schema>): FormState<Values> {
  const element = useRef<HTMLFormElement>(null);
  const queryClient = useQueryClient();
  const isSending = useRef(false);
  const draft = useDraft(name, initial, live);

  const store = useStore({ defaultValues: draft.opening.values as FieldValues, resolver: validate });
  const { errors, isSubmitting, submitCount } = store.formState;
  const values = useWatch({ control: store.control }) as Values;
  const { markSaved, ...edits } = useChanges(store, values, draft.opening.was, live ? initial : undefined);
  const { changes, was } = edits;
  useKeptDraft(draft, values, was);
  const rules = typeof schema === "function" ? schema(values) : schema;

  const sending = useMutation({ mutationFn: (attempt: Attempt) => attempt() });
  // Until the next edit a retry repeats this. By then its own save may have been merged in, and changed the request.
  const lostTry = useRef<Attempt>(undefined);

  function newTry(): Promise<unknown> {
    const request = toRequest(values, changes, was);
    return onSubmit(request, { values, was, parsed: v.parse(rules, request), key: draft.key });
  }

  function validate(): ResolverResult {
    const errors = {};
    const problems = Object.entries(problemsOf(rules, toRequest(values, changes, was)));
    // Backward, so that of those which share a place the first is shown.
    for (const [name, message] of problems.toReversed()) set(errors, placeOf(name), { message });
    return { values: {}, errors };
  }

  async function send(): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    // What follows the server's values shows for itself whether it was saved.
    draft.setUnanswered(!live);
    const attempt = lostTry.current ?? newTry;
    lostTry.current = undefined;
    try {
      const outcome = await sending.mutateAsync(attempt);
      if (outcome === notSaved) return draft.setUnanswered(false);
      if (resetOnSuccess) return discard();
      draft.drop();
      markSaved(values);
    } catch (error) {
      // The form shows a clash once it has what the colleague saved.
      if (isRefusal(error, "field_clash")) await queryClient.invalidateQueries();
      if (isKeyUsed(error)) draft.renewKey();
      else if (!isRefusal(error, "unreachable")) draft.setUnanswered(draft.unanswered);
      else if (live) lostTry.current = attempt;
      const name = (error instanceof ApiError && error.field) || "";
      store.setError(placeOf(name), { message: errorText(error, fallback) });
    } finally {
      isSending.current = false;
    }
  }

  function discard(): void {
    lostTry.current = undefined;
    draft.drop();
    markSaved(initial);
    store.reset(initial);
  }

  function placeOf(name: string): string {
    return element.current?.elements.namedItem(name) ? name : "form";
  }

  function setValue(name: string, value: unknown): void {
    lostTry.current = undefined;
    store.setValue(name, value);
    store.clearErrors(name);
  }

  useLayoutEffect(() => {
    if (submitCount > 0 && element.current) showFirstProblem(element.current);
  }, [submitCount]);

  return {
    ...bindFields(values, { errors, set: setValue }),
    ...edits,
    keep(fields, side): void {
      lostTry.current = undefined;
      edits.keep(fields, side);
    },
    element,
    failure: errors.form?.message,
    clashed: isRefusal(sending.error, "field_clash"),
    saving: isSubmitting || sending.isPending,
    submit: store.handleSubmit(send),
    restored: draft.restored,
    unanswered: draft.unanswered,
    renewKey: draft.renewKey,
    discard,
  };
}
