import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import type * as v from "valibot";
import { Banner } from "../banner.tsx";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { Form, SubmitButton } from "../form/form.tsx";
import { toast } from "../toast.tsx";
import { LeaveWarning } from "./leave-warning.tsx";
import { type Draft, useDraft } from "./use-draft.ts";

type Props<Values> = {
  saved: Values;
  /** Checks the changed values alone, so each of its entries is optional. */
  schema: v.GenericSchema;
  /** Receives only what changed, and resolves once `saved` is up to date. */
  onSave: (changes: Partial<Values>) => Promise<unknown>;
  /** `Section`s, whose fields are named by their dotted paths. */
  children: (draft: Draft<Values>) => ReactNode;
};

/** Sends only what was edited, so two people changing different settings never undo each other. */
export function SettingsForm<Values extends object>({
  saved,
  schema,
  onSave,
  children,
}: Props<Values>): ReactNode {
  const { changes, overtaken, forget, ...draft } = useDraft(saved);
  // A new form has no problems showing.
  const [discards, setDiscards] = useState(0);
  const unsaved = Object.keys(changes).length > 0;

  async function save(): Promise<void> {
    if (unsaved) await onSave(changes);
    forget(changes);
    toast.success(m.settings_saved());
  }

  function discard(): void {
    forget(changes);
    setDiscards(discards + 1);
  }

  return (
    <Form
      key={discards}
      schema={schema}
      read={() => changes}
      onSubmit={save}
      className="flex flex-col gap-4 *:[[role=alert]]:sticky *:[[role=alert]]:top-14 *:[[role=alert]]:z-10"
    >
      {overtaken && <Banner tone="warning">{m.settings_overtaken()}</Banner>}
      <div className="card">{children(draft)}</div>
      <div
        className={classes(
          "flex items-center justify-end gap-2",
          unsaved && "card sticky bottom-3 z-10 p-2 ps-4 shadow-lg",
        )}
      >
        <p role="status" className="me-auto text-muted">
          {unsaved && m.settings_unsaved()}
        </p>
        {unsaved && <Button onClick={discard}>{m.discard()}</Button>}
        <SubmitButton variant={unsaved ? "primary" : "secondary"}>{m.save_changes()}</SubmitButton>
      </div>
      {unsaved && <LeaveWarning />}
    </Form>
  );
}
