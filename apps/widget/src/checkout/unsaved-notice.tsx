import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { HelpLine } from "../components/help-line.tsx";
import { Notice } from "../components/notice.tsx";

/** Says why a booking was not saved. `fixable` means that the customer must change something first. */
export function UnsavedNotice({ reason, fixable }: { reason: string; fixable: boolean }): ReactNode {
  return (
    <Notice tone="danger">
      <strong>{reason}</strong>
      <p>{fixable ? m.booking_unsaved_fix() : m.booking_unsaved_retry()}</p>
      <HelpLine />
    </Notice>
  );
}
