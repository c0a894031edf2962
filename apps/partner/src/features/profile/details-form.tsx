import { tidyPhoneInput } from "@hamper/domain/customers/phone";
import { changesFrom, withWas } from "@hamper/domain/merging/changes";
import type { Account } from "@hamper/domain/people/account";
import { ProfileChanges } from "@hamper/domain/people/user";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { accountQuery } from "../../account/queries.ts";
import { api } from "../../api.ts";
import { CheckboxField } from "../../components/form/choices.tsx";
import { Field, TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { MobileField } from "../../components/form/mobile-field.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { toast } from "../../components/toast.tsx";

export function DetailsForm({ account }: { account: Account }): ReactNode {
  const queryClient = useQueryClient();
  const { firstName, lastName, phone, emailNotifications } = account;
  const form = useForm({
    draft: "profile",
    initial: { firstName, lastName, phone: tidyPhoneInput(phone ?? ""), emailNotifications },
    live: true,
    schema: withWas(ProfileChanges),
    toRequest: (values, _, was) => changesFrom(values, was),
    onSubmit: save,
  });

  async function save(body: Body<"PATCH /api/account">, { key }: Keyed): Promise<void> {
    await api("PATCH /api/account", { body, key });
    await queryClient.invalidateQueries(accountQuery);
    toast.success(m.profile_saved());
  }

  return (
    <Form stays form={form}>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...form.field("firstName")} label={m.entry_first_name()} />
        <TextField {...form.field("lastName")} label={m.entry_last_name()} />
        <Field label={m.email()} hint={m.profile_email_hint()}>
          {(control) => (
            <input {...control} disabled dir="auto" value={account.email ?? ""} className="control" />
          )}
        </Field>
        <MobileField {...form.field("phone")} label={m.users_mobile_no()} />
      </div>
      <CheckboxField {...form.field("emailNotifications")} label={m.profile_email_notifications()} />
      <SubmitButton className="justify-self-end">{m.save_changes()}</SubmitButton>
    </Form>
  );
}
