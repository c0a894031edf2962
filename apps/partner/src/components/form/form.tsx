import { createContext, type ReactNode, use, useState } from "react";
import { flushSync } from "react-dom";
import { Banner } from "../banner.tsx";
import { Button, type ButtonProps } from "../button.tsx";
import { OnCancel } from "../modal.tsx";
import { type Clashing, ClashNotice } from "./clash-notice.tsx";
import { DraftNotice, type Restored } from "./draft-notice.tsx";

/** The part of what `useForm` returns that does not depend on the form's values. */
export type Submittable = Clashing & {
  /** A problem that belongs to no field on the screen. */
  failure: string | undefined;
  saving: boolean;
  /** The form opened with a draft. */
  restored: Restored | undefined;
  /** It was sent, and may have been saved. */
  unanswered: boolean;
  /** Forgets what was typed. */
  discard: () => void;
};

const Saving = createContext(false);

type Props = {
  form: Submittable;
  /** Saving neither closes nor empties it. Any other form takes no edits meanwhile, since they would be thrown away. */
  stays?: boolean;
  className?: string;
  children: ReactNode;
};

export function Form({ form, stays, className = "grid gap-4", children }: Props): ReactNode {
  // While saving, what arrives may be this very change, tidied.
  const clashes = form.saving ? [] : form.clashes;
  const [discards, setDiscards] = useState(0);

  /** The fields start afresh too, since some remember what was typed into them. */
  function discard(): void {
    flushSync(() => {
      form.discard();
      setDiscards(discards + 1);
    });
    form.element.current?.querySelector<HTMLElement>("input, textarea, select, button")?.focus();
  }

  return (
    <form
      noValidate
      ref={form.element}
      className={className}
      onChangeCapture={(event) => form.saving && !stays && event.stopPropagation()}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass a dialog's submission on to the form from which it was opened.
        event.stopPropagation();
        if (!form.saving) form.submit();
      }}
    >
      {form.failure && !(form.clashed && clashes.length > 0) && <Banner tone="danger">{form.failure}</Banner>}
      <ClashNotice {...form} clashes={clashes} />
      <Saving key={discards} value={form.saving}>
        {/* Cancel cannot call back what was sent. Its key is kept, so that entering it again counts once. */}
        <OnCancel value={form.unanswered ? undefined : form.discard}>{children}</OnCancel>
      </Saving>
      {form.restored && <DraftNotice {...form.restored} onDiscard={discard} />}
    </form>
  );
}

export function SubmitButton(props: ButtonProps): ReactNode {
  return <Button type="submit" variant="primary" busy={use(Saving)} {...props} />;
}
