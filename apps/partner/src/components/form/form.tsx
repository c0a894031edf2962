import { createContext, type ReactNode, type RefObject, use } from "react";
import { Banner } from "../banner.tsx";
import { Button, type ButtonProps } from "../button.tsx";
import { OnCancel } from "../modal.tsx";
import { DraftNotice, type Restored } from "./draft-notice.tsx";

/** The part of what `useForm` returns that does not depend on the form's values. */
export type Submittable = {
  element: RefObject<HTMLFormElement | null>;
  /** A problem that belongs to no field on the screen. */
  failure: string | undefined;
  saving: boolean;
  submit: () => void;
  /** The form opened with a draft. */
  restored: Restored | undefined;
  /** Forgets what was typed. */
  discard: () => void;
};

const Saving = createContext(false);

type Props = { form: Submittable; className?: string; children: ReactNode };

export function Form({ form, className = "grid gap-4", children }: Props): ReactNode {
  function discard(): void {
    form.discard();
    form.element.current?.querySelector<HTMLElement>("input, textarea, select, button")?.focus();
  }

  return (
    <form
      noValidate
      ref={form.element}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass a dialog's submission on to the form from which it was opened.
        event.stopPropagation();
        if (!form.saving) form.submit();
      }}
    >
      {form.failure && <Banner tone="danger">{form.failure}</Banner>}
      <Saving value={form.saving}>
        <OnCancel value={form.discard}>{children}</OnCancel>
      </Saving>
      {form.restored && <DraftNotice {...form.restored} onDiscard={discard} />}
    </form>
  );
}

export function SubmitButton(props: ButtonProps): ReactNode {
  return <Button type="submit" variant="primary" busy={use(Saving)} {...props} />;
}
