import { m } from "@hamper/messages";
import { type ShouldBlockFn, useBlocker } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";
import { Dialog, DialogActions } from "../dialog.tsx";

/** An order opens over the page, at the same path, and loses nothing. */
const leavesPage: ShouldBlockFn = ({ current, next }) => current.pathname !== next.pathname;

/** While it is rendered, leaving the page or closing the tab asks first, and styles can see `data-unsaved`. */
export function LeaveWarning(): ReactNode {
  const { status, proceed, reset } = useBlocker({ shouldBlockFn: leavesPage, withResolver: true });
  if (status === "idle") return <span hidden data-unsaved />;
  return (
    <Dialog title={m.settings_leave_title()} description={m.settings_leave_warning()} onClose={reset}>
      <DialogActions closeLabel={m.keep_editing()}>
        <Button onClick={proceed}>{m.settings_leave()}</Button>
      </DialogActions>
    </Dialog>
  );
}
