import { minPasswordLength, PasswordChange } from "@hamper/domain/people/sign-in";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { api } from "../../api.ts";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { PasswordField } from "../../components/form/password-field.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { toast } from "../../components/toast.tsx";

export function PasswordForm({ email }: { email: string }): ReactNode {
  const form = useForm({
    draft: null,
    initial: { currentPassword: "", newPassword: "" },
    schema: PasswordChange,
    onSubmit: change,
    resetOnSuccess: true,
  });

  async function change(body: Body<"POST /api/account/password">, { key }: Keyed): Promise<void> {
    await api("POST /api/account/password", { body, key });
    toast.success(m.profile_password_changed());
  }

  return (
    <Form form={form}>
      <p className="text-muted">{m.profile_password_warning()}</p>
      {/* Tells a password manager which of its entries to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <div className="grid gap-4 sm:grid-cols-2">
        <PasswordField
          {...form.field("currentPassword")}
          label={m.profile_current_password()}
          autoComplete="current-password"
        />
        <PasswordField
          {...form.field("newPassword")}
          label={m.profile_new_password()}
          hint={m.profile_password_hint({ limit: minPasswordLength })}
          autoComplete="new-password"
        />
      </div>
      <SubmitButton variant="secondary" className="justify-self-end">
        {m.profile_change_password()}
      </SubmitButton>
    </Form>
  );
}
