import { SignInRequest } from "@hamper/domain/people/sign-in";
import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useEnter } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { EntryPage } from "../../components/entry-page.tsx";
import { TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { PasswordField } from "../../components/form/password-field.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { DemoSignIn } from "../demo/demo-sign-in.tsx";
import { ForgotPasswordDialog } from "./forgot-password-dialog.tsx";

export function SignInPage({ children }: { children?: ReactNode }): ReactNode {
  const { next } = useSearch({ from: "/sign-in" });
  const enter = useEnter();
  const [forgot, setForgot] = useState(false);
  const form = useForm({
    draft: null,
    initial: { email: "", password: "" },
    schema: SignInRequest,
    onSubmit: async (body) => enter(await api("POST /api/sign-in", { body }), next),
  });
  return (
    <EntryPage title={m.entry_sign_in_title()} description={m.shell_tagline()}>
      {children}
      <DemoSignIn onSignedIn={(account) => enter(account, next)} />
      <Form form={form} className="card grid gap-4 p-6">
        <TextField
          {...form.field("email")}
          type="email"
          label={m.email()}
          autoComplete="username"
          autoFocus
        />
        <PasswordField
          {...form.field("password")}
          label={m.entry_password()}
          autoComplete="current-password"
        />
        <SubmitButton size="lg">{m.entry_sign_in()}</SubmitButton>
        <button type="button" className="link min-h-6 justify-self-center" onClick={() => setForgot(true)}>
          {m.forgot_title()}
        </button>
      </Form>
      <div className="grid gap-2 text-pretty text-center text-muted text-xs">
        <p>{m.welcome_technicians_hint()}</p>
        <p>{m.entry_first_time()}</p>
      </div>
      {forgot && <ForgotPasswordDialog onClose={() => setForgot(false)} />}
    </EntryPage>
  );
}
