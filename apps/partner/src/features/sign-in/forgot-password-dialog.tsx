import { ForgottenPassword } from "@hamper/domain/people/account";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { fetchData } from "../../api.ts";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { toast } from "../../components/toast.tsx";

export function ForgotPasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  async function send(json: unknown): Promise<void> {
    await fetchData("/api/forgot-password", { method: "POST", json });
    toast.success(m.forgot_sent());
    onClose();
  }

  return (
    <Dialog title={m.forgot_title()} description={m.forgot_description()} onClose={onClose}>
      <Form schema={ForgottenPassword} onSubmit={send}>
        <TextField name="email" type="email" label={m.email()} autoComplete="username" />
        <DialogActions>
          <SubmitButton>{m.forgot_send()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
