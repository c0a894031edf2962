import type { ReactNode } from "react";
import { goTo, type Step } from "./progress.ts";

/** A real form, which a browser's autofill fills as one. Enter goes on to the `next` step. */
export function StepForm({ next, children }: { next: Step; children: ReactNode }): ReactNode {
  return (
    <form
      className="step-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        goTo(next);
      }}
    >
      {children}
      <button type="submit" hidden />
    </form>
  );
}
