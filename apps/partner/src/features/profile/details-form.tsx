import type { Account } from "@hamper/domain/people/account";
import { ProfileChanges } from "@hamper/domain/people/user";
import { m } from "@hamper/messages";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { accountQuery } from "../../account/queries.ts";
import { fetchData } from "../../api.ts";
import { Checkbox } from "../../components/checkbox.tsx";
import { TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { MobileField } from "../../components/form/mobile-field.tsx";
import { toast } from "../../components/toast.tsx";

export function DetailsForm({ account }: { account: Account }): ReactNode {
  const queryClient = useQueryClient();

  async function save(json: unknown): Promise<void> {
    await fetchData("/api/account", { method: "PATCH", json });
    await queryClient.invalidateQueries(accountQuery);
    toast.success(m.profile_saved());
  }

  return (
    <Form
      schema={ProfileChanges}
      read={(fields) => ({ ...fields, emailNotifications: "emailNotifications" in fields })}
      onSubmit={save}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="firstName" label={m.entry_first_name()} defaultValue={account.firstName} />
        <TextField name="lastName" label={m.entry_last_name()} defaultValue={account.lastName} />
        <TextField disabled label={m.email()} hint={m.profile_email_hint()} value={account.email ?? ""} />
        <MobileField name="phone" label={m.users_mobile_no()} saved={account.phone} />
      </div>
      <Checkbox
        name="emailNotifications"
        label={m.profile_email_notifications()}
        defaultChecked={account.emailNotifications}
      />
      <SubmitButton className="justify-self-end">{m.save_changes()}</SubmitButton>
    </Form>
  );
}
