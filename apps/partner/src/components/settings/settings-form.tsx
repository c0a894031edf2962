import { changesFrom } from "@hamper/domain/merging/changes";
import { m } from "@hamper/messages";
import { useMatch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type * as v from "valibot";
import type { Fields } from "../form/binding.ts";
import { Form } from "../form/form.tsx";
import { type Keyed, useForm } from "../form/use-form.ts";
import { toast } from "../toast.tsx";
import { SaveBar } from "./save-bar.tsx";

type Props<Values extends object, Changes> = {
  saved: Values;
  /** Checks the changed values alone, so each of its entries is optional. */
  schema: v.GenericSchema<Changes, unknown>;
  /** Receives only what changed, with what that was, and resolves once `saved` is up to date. */
  onSave: (changes: Changes, key: string, was: Partial<Values>) => Promise<unknown>;
  /** A preview, which stays in view beside the form where there is room, and else follows it. */
  beside?: (fields: Fields<Values>) => ReactNode;
  /** `Section`s. */
  children: (fields: Fields<Values>) => ReactNode;
};

/** Sends only what was edited, so two people changing different settings never undo each other. */
export function SettingsForm<Values extends object, Changes>({
  saved,
  schema,
  onSave,
  beside,
  children,
}: Props<Values, Changes>): ReactNode {
  const page = useMatch({ strict: false, select: ({ pathname }) => pathname });
  const form = useForm({
    draft: `settings:${page}`,
    initial: saved,
    live: true,
    schema,
    toRequest: (_, changes) => changes,
    onSubmit: save,
  });
  const unsaved = Object.keys(form.changes).length > 0;

  async function save(changes: Changes, { key }: Keyed): Promise<void> {
    if (unsaved) await onSave(changes, key, changesFrom(form.values, form.was).was);
    toast.success(m.settings_saved());
  }

  const fields = (
    <Form
      stays
      form={form}
      className="flex flex-col gap-4 *:[[role=alert]]:sticky *:[[role=alert]]:top-14 *:[[role=alert]]:z-10"
    >
      <div className="card">{children(form)}</div>
      <SaveBar unsaved={unsaved} onDiscard={form.discard} />
    </Form>
  );
  if (!beside) return fields;
  return (
    <div className="@container">
      <div className="grid @3xl:grid-cols-[24rem_minmax(0,1fr)] grid-cols-1 items-start gap-6">
        {fields}
        <div className="@3xl:sticky top-16 h-[calc(100dvh-5rem)]">{beside(form)}</div>
      </div>
    </div>
  );
}
