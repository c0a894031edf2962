import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { SubmitButton } from "../form/form.tsx";
import { LeaveWarning } from "./leave-warning.tsx";

/** The foot of a page of settings. While something is unsaved it stays in view, and leaving asks first. */
export function SaveBar({ unsaved, onDiscard }: { unsaved: boolean; onDiscard: () => void }): ReactNode {
  return (
    <>
      <div
        className={classes(
          "flex items-center justify-end gap-2",
          unsaved && "under-toasts card sticky bottom-3 z-10 p-2 ps-4 shadow-lg",
        )}
      >
        <p role="status" className="me-auto text-muted">
          {unsaved && m.settings_unsaved()}
        </p>
        {unsaved && <Button onClick={onDiscard}>{m.discard()}</Button>}
        <SubmitButton variant={unsaved ? "primary" : "secondary"}>{m.save_changes()}</SubmitButton>
      </div>
      {unsaved && <LeaveWarning />}
    </>
  );
}
