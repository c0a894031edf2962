import type { ReactNode } from "react";
import { Dialog, DialogActions, type DialogProps } from "../dialog.tsx";
import { Form, SubmitButton, type Submittable } from "./form.tsx";

type Props = DialogProps & {
  form: Submittable;
  submitLabel: string;
  closeLabel?: string;
  danger?: boolean;
  long?: boolean;
};

/** The usual dialog: some fields, the way out, and one button that submits. */
export function FormDialog({
  form,
  submitLabel,
  closeLabel,
  danger,
  long,
  children,
  ...dialog
}: Props): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form form={form}>
        {children}
        <DialogActions closeLabel={closeLabel} sticky={long}>
          <SubmitButton variant={danger ? "danger" : "primary"}>{submitLabel}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
