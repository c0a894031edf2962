import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import type { FormState } from "../../../components/form/use-form.ts";
import type { Draft } from "./draft.ts";

type Props = { form: FormState<Draft>; onDiscarded: () => void };

/** For a caller who thinks better of it, so that the next call starts blank. */
export function DiscardButton({ form, onDiscarded }: Props): ReactNode {
  const [asking, setAsking] = useState(false);

  async function discard(): Promise<void> {
    form.discard();
    onDiscarded();
  }

  return (
    <>
      {Object.keys(form.changes).length > 0 && <Button onClick={() => setAsking(true)}>{m.discard()}</Button>}
      {asking && (
        <ConfirmDialog
          danger
          title={m.phone_order_discard_title()}
          description={form.unanswered ? m.phone_order_discard_unanswered() : m.phone_order_discard_warning()}
          confirmLabel={m.discard()}
          closeLabel={m.keep_editing()}
          onConfirm={discard}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
