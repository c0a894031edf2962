import { ForgottenPassword } from "@hamper/domain/people/sign-in";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { toast } from "../../components/toast.tsx";

export function ForgotPasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ draft: null, initial: { email: "" }, schema: ForgottenPassword, onSubmit: send });

  async function send(body: Body<"POST /api/forgot-password">, { key }: Keyed): Promise<void> {
    await api("POST /api/forgot-password", { body, key });
    toast.success(m.forgot_sent());
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={m.forgot_title()}
      description={m.forgot_description()}
      submitLabel={m.forgot_send()}
      onClose={onClose}
    >
      <TextField {...form.field("email")} type="email" label={m.email()} autoComplete="username" />
    </FormDialog>
  );
}
