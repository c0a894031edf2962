import { tidyPhoneInput } from "@hamper/domain/customers/phone";
import { changesFrom, withWas } from "@hamper/domain/merging/changes";
import { roleLabels } from "@hamper/domain/people/roles";
import { mayManage } from "@hamper/domain/people/team";
import {
  Invitation,
  type InvitedUser,
  type User,
  UserChanges,
  type UserRole,
  userRoles,
} from "@hamper/domain/people/user";
import type { Body } from "@hamper/domain/routes/call";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import type { Fields } from "../../components/form/binding.ts";
import { CheckboxField } from "../../components/form/choices.tsx";
import { aboutOthers, SelectField, TextField } from "../../components/form/fields.tsx";
import { FormDialog } from "../../components/form/form-dialog.tsx";
import { MobileField } from "../../components/form/mobile-field.tsx";
import { type Keyed, useForm } from "../../components/form/use-form.ts";
import { toast } from "../../components/toast.tsx";
import { changeUser, inviteUser } from "./queries.ts";

const newUser = {
  firstName: "",
  lastName: "",
  email: "",
  phone: "",
  role: "coordinator" as UserRole,
  emailNotifications: false,
  primaryContact: false,
};

type InviteProps = { onInvited: (user: InvitedUser) => void; onClose: () => void };

export function InviteDialog({ onInvited, onClose }: InviteProps): ReactNode {
  const form = useForm({ draft: "invitation", initial: newUser, schema: Invitation, onSubmit: invite });

  async function invite(request: Body<"POST /api/users">, { key }: Keyed): Promise<void> {
    const user = await inviteUser(request, key);
    onClose();
    onInvited(user);
  }

  return (
    <FormDialog form={form} title={m.users_invite_title()} submitLabel={m.users_invite()} onClose={onClose}>
      <UserFields {...form} />
    </FormDialog>
  );
}

export function EditUserDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { firstName, lastName, email, phone, role, emailNotifications, primaryContact } = user;
  const form = useForm({
    draft: `user:${user.id}`,
    initial: {
      firstName,
      lastName,
      email,
      phone: tidyPhoneInput(phone ?? ""),
      role,
      emailNotifications,
      primaryContact,
    },
    live: true,
    schema: withWas(UserChanges),
    toRequest: (values, _, was) => changesFrom(values, was),
    onSubmit: save,
  });

  async function save(request: Body<"PATCH /api/users/:id">, { key }: Keyed): Promise<void> {
    await changeUser(user.id, request, key);
    toast.success(m.profile_saved());
    onClose();
  }

  return (
    <FormDialog form={form} title={m.users_edit_title()} submitLabel={m.action_save()} onClose={onClose}>
      <UserFields {...form} />
    </FormDialog>
  );
}

const roleHints: Record<UserRole, () => string> = {
  owner: m.users_owner_hint,
  manager: m.users_manager_hint,
  coordinator: m.users_coordinator_hint,
};

function UserFields({ values, field }: Fields<typeof newUser>): ReactNode {
  const { role: ownRole } = useAccount();

  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <TextField {...field("firstName")} label={m.entry_first_name()} {...aboutOthers} />
        <TextField {...field("lastName")} label={m.entry_last_name()} {...aboutOthers} />
      </div>
      <TextField {...field("email")} type="email" label={m.email()} {...aboutOthers} />
      <MobileField {...field("phone")} label={m.users_mobile_no()} />
      <SelectField
        {...field("role")}
        label={m.users_role()}
        hint={roleHints[values.role]()}
        options={userRoles
          .filter((each) => mayManage(ownRole, each))
          .map((value) => ({ value, label: roleLabels[value]() }))}
      />
      <div>
        <CheckboxField {...field("emailNotifications")} label={m.users_allow_notifications()} />
        <CheckboxField {...field("primaryContact")} label={m.users_make_primary()} />
      </div>
    </>
  );
}
