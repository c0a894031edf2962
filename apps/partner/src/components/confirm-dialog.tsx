import { maxCommentLength, required, text } from "@hamper/domain/input/fields";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import * as v from "valibot";
import type { DialogProps } from "./dialog.tsx";
import { TextAreaField } from "./form/fields.tsx";
import { FormDialog } from "./form/form-dialog.tsx";
import { useForm } from "./form/use-form.ts";

const WithReason = v.object({ note: required(text(maxCommentLength), m.reason_required) });
const WithoutReason = v.object({ note: v.string() });

type Props = DialogProps & {
  confirmLabel: string;
  closeLabel?: string;
  fallback?: string;
  danger?: boolean;
  needsReason?: boolean;
  /** Names the question and its subject, to keep the reason that is typed. */
  draft?: string | null;
  /** The dialog closes once this resolves, and shows the error if it throws. */
  onConfirm: (reason: string, key: string) => Promise<unknown>;
};

export function ConfirmDialog({
  confirmLabel,
  fallback,
  needsReason,
  draft = null,
  onConfirm,
  children,
  ...dialog
}: Props): ReactNode {
  const form = useForm({
    draft,
    initial: { note: "" },
    schema: needsReason ? WithReason : WithoutReason,
    fallback,
    onSubmit: (_, { values, key }) => onConfirm(values.note, key).then(dialog.onClose),
  });
  return (
    <FormDialog {...dialog} form={form} submitLabel={confirmLabel}>
      {children}
      {needsReason && <TextAreaField {...form.field("note")} label={m.kit_reason()} />}
    </FormDialog>
  );
}
