import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import { Dialog, DialogActions, type DialogProps } from "./dialog.tsx";
import { TextAreaField } from "./form/fields.tsx";
import { Form, SubmitButton } from "./form/form.tsx";

const WithReason = v.object({ note: required(text(maxCommentLength), m.reason_required) });
const WithoutReason = v.object({ note: v.optional(v.string()) });

type Props = DialogProps & {
  confirmLabel: string;
  closeLabel?: string;
  fallback?: string;
  danger?: boolean;
  needsReason?: boolean;
  /** The dialog closes once this resolves, and shows the error if it throws. */
  onConfirm: (reason: string) => Promise<unknown>;
};

export function ConfirmDialog({
  confirmLabel,
  closeLabel,
  fallback,
  danger,
  needsReason,
  onConfirm,
  children,
  ...dialog
}: Props): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form
        fallback={fallback}
        schema={needsReason ? WithReason : WithoutReason}
        onSubmit={({ note }) => onConfirm(note ?? "").then(dialog.onClose)}
      >
        {children}
        {needsReason && <TextAreaField name="note" label={m.kit_reason()} />}
        <DialogActions closeLabel={closeLabel}>
          <SubmitButton variant={danger ? "danger" : "primary"}>{confirmLabel}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
