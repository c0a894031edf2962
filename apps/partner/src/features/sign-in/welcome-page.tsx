import { LinkToken, type OpenedLink } from "@hamper/domain/people/access-link";
import { minPasswordLength, PasswordChoice } from "@hamper/domain/people/sign-in";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useEnter } from "../../account/queries.ts";
import { api, isRefusal } from "../../api.ts";
import { EntryPage } from "../../components/entry-page.tsx";
import { Field } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { PasswordField } from "../../components/form/password-field.tsx";
import { useForm } from "../../components/form/use-form.ts";
import { Loaded } from "../../components/states.tsx";
import { DeadLinkPage } from "./dead-link-page.tsx";

/** Where an invitation, a password reset and a technician's sign-in link all lead. */
export function WelcomePage(): ReactNode {
  const { token = "" } = useSearch({ from: "/welcome" });
  const link = useQuery({
    queryKey: ["access-link", token],
    queryFn: () => api("GET /api/access-link", { query: { token } }),
    staleTime: Number.POSITIVE_INFINITY,
  });

  if (isRefusal(link.error, "link_expired", "invalid"))
    return <DeadLinkPage advice={m.welcome_link_dead()} />;
  return (
    <Loaded query={link}>
      {(opened) =>
        opened.purpose === "technician" ? (
          <TechnicianWelcome {...opened} token={token} />
        ) : (
          <UserWelcome {...opened} token={token} />
        )
      }
    </Loaded>
  );
}

type Props = OpenedLink & { token: string };

function UserWelcome({ purpose, firstName, email, businessName, token }: Props): ReactNode {
  const enter = useEnter();
  const form = useForm({
    draft: null,
    initial: { token, password: "" },
    schema: PasswordChoice,
    onSubmit: async (body, { key }) => enter(await api("POST /api/access-link/password", { body, key })),
  });
  const invited = purpose === "invitation";
  return (
    <EntryPage
      title={invited ? m.welcome_title({ name: firstName }) : m.welcome_reset_title()}
      description={invited ? m.welcome_invited({ businessName }) : m.welcome_reset()}
    >
      <Form form={form} className="card grid gap-4 p-6">
        <Field label={m.email()}>
          {(control) => (
            <input
              {...control}
              readOnly
              type="email"
              dir="ltr"
              value={email ?? ""}
              autoComplete="username"
              className="control"
            />
          )}
        </Field>
        <PasswordField
          {...form.field("password")}
          label={invited ? m.entry_password() : m.profile_new_password()}
          hint={m.profile_password_hint({ limit: minPasswordLength })}
          autoComplete="new-password"
        />
        <SubmitButton size="lg">{invited ? m.welcome_accept() : m.welcome_save_password()}</SubmitButton>
      </Form>
    </EntryPage>
  );
}

/** It takes a tap, because chat apps open links to preview them and would use this one up. */
function TechnicianWelcome({ firstName, businessName, token }: Props): ReactNode {
  const enter = useEnter();
  const form = useForm({
    draft: null,
    initial: { token },
    schema: LinkToken,
    onSubmit: async (body, { key }) => enter(await api("POST /api/access-link/sign-in", { body, key })),
  });
  return (
    <EntryPage
      title={m.welcome_title({ name: firstName })}
      description={m.welcome_technician({ businessName })}
    >
      <Form form={form}>
        <SubmitButton size="lg">{m.welcome_see_stops()}</SubmitButton>
      </Form>
    </EntryPage>
  );
}
