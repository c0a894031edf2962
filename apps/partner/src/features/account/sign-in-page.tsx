import { type Account, SignInRequest } from "@hamper/domain/people/account";
import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { fetchData } from "../../api.ts";
import { EntryPage } from "../../components/entry-page.tsx";
import { TextField } from "../../components/fields.tsx";
import { Form, SubmitButton } from "../../components/form.tsx";
import { PasswordField } from "../../components/password-field.tsx";
import { useEnter } from "./queries.ts";

export function SignInPage(): ReactNode {
  const { next } = useSearch({ from: "/sign-in" });
  const enter = useEnter();
  return (
    <EntryPage title={m.entry_sign_in_title()} description={m.shell_tagline()}>
      <Form
        className="card grid gap-4 p-6"
        schema={SignInRequest}
        onSubmit={async (json) =>
          enter(await fetchData<Account>("/api/sign-in", { method: "POST", json }), next)
        }
      >
        <TextField name="email" type="email" label={m.entry_email()} autoComplete="username" autoFocus />
        <PasswordField name="password" label={m.entry_password()} autoComplete="current-password" />
        <SubmitButton size="lg">{m.entry_sign_in()}</SubmitButton>
      </Form>
      <p className="text-balance text-center text-muted text-xs">{m.entry_first_time()}</p>
    </EntryPage>
  );
}
