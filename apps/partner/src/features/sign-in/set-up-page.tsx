import { minPasswordLength, type SetUpLink, SetUpRequest } from "@hamper/domain/people/sign-in";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useEnter } from "../../account/queries.ts";
import { api, isRefusal } from "../../api.ts";
import { EntryPage } from "../../components/entry-page.tsx";
import { TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { PasswordField } from "../../components/form/password-field.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { Loaded } from "../../components/states.tsx";
import { DeadLinkPage } from "./dead-link-page.tsx";

export function SetUpPage(): ReactNode {
  const { token = "" } = useSearch({ from: "/set-up" });
  const link = useQuery({
    queryKey: ["set-up", token],
    queryFn: () => api("GET /api/set-up", { query: { token } }),
    staleTime: Number.POSITIVE_INFINITY,
  });

  if (isRefusal(link.error, "link_expired", "invalid")) return <DeadLinkPage advice={m.entry_link_dead()} />;
  return (
    <EntryPage title={m.entry_set_up_title()} description={m.entry_set_up_description()}>
      <div className="card">
        <Loaded query={link}>
          {({ businessName }) => <SetUpForm token={token} businessName={businessName} />}
        </Loaded>
      </div>
    </EntryPage>
  );
}

function SetUpForm({ token, businessName }: SetUpLink & { token: string }): ReactNode {
  const enter = useEnter();
  const form = useForm({
    draft: null,
    initial: { token, businessName, firstName: "", lastName: "", email: "", password: "" },
    schema: SetUpRequest,
    onSubmit: async (body, { key }) => enter(await api("POST /api/set-up", { body, key })),
  });
  return (
    <Form form={form} className="grid gap-4 p-6">
      <TextField
        {...form.field("businessName")}
        label={m.business_name()}
        hint={m.entry_business_name_hint()}
        autoComplete="organization"
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField {...form.field("firstName")} label={m.entry_first_name()} autoComplete="given-name" />
        <TextField {...form.field("lastName")} label={m.entry_last_name()} autoComplete="family-name" />
      </div>
      <TextField {...form.field("email")} type="email" label={m.email()} autoComplete="username" />
      <PasswordField
        {...form.field("password")}
        label={m.entry_password()}
        hint={m.profile_password_hint({ limit: minPasswordLength })}
        autoComplete="new-password"
      />
      <SubmitButton size="lg">{m.entry_set_up()}</SubmitButton>
    </Form>
  );
}
