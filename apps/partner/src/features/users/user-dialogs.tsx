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
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { useAccount } from "../../account/queries.ts";
import { Checkbox } from "../../components/checkbox.tsx";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { SelectField, TextField } from "../../components/form/fields.tsx";
import { Form, SubmitButton } from "../../components/form/form.tsx";
import { MobileField } from "../../components/form/mobile-field.tsx";
import { toast } from "../../components/toast.tsx";
import { changeUser, inviteUser } from "./queries.ts";

type InviteProps = { onInvited: (user: InvitedUser) => void; onClose: () => void };

export function InviteDialog({ onInvited, onClose }: InviteProps): ReactNode {
  async function invite(request: unknown): Promise<void> {
    const user = await inviteUser(request);
    onClose();
    onInvited(user);
  }

  return (
    <Dialog title={m.users_invite_title()} onClose={onClose}>
      <Form schema={Invitation} read={readUser} onSubmit={invite}>
        <UserFields />
        <DialogActions>
          <SubmitButton>{m.users_invite()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function EditUserDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  async function save(request: unknown): Promise<void> {
    await changeUser(user.id, request);
    toast.success(m.profile_saved());
    onClose();
  }

  return (
    <Dialog title={m.users_edit_title()} onClose={onClose}>
      <Form schema={UserChanges} read={readUser} onSubmit={save}>
        <UserFields user={user} />
        <DialogActions>
          <SubmitButton>{m.action_save()}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

const roleHints: Record<UserRole, () => string> = {
  owner: m.users_owner_hint,
  manager: m.users_manager_hint,
  coordinator: m.users_coordinator_hint,
};

function UserFields({ user }: { user?: User }): ReactNode {
  const { role: ownRole } = useAccount();
  const [role, setRole] = useState(user?.role ?? "coordinator");
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <TextField
          name="firstName"
          label={m.entry_first_name()}
          defaultValue={user?.firstName}
          {...aboutOthers}
        />
        <TextField
          name="lastName"
          label={m.entry_last_name()}
          defaultValue={user?.lastName}
          {...aboutOthers}
        />
      </div>
      <TextField name="email" type="email" label={m.email()} defaultValue={user?.email} {...aboutOthers} />
      <MobileField name="phone" label={m.users_mobile_no()} saved={user?.phone} />
      <SelectField
        name="role"
        label={m.users_role()}
        hint={roleHints[role]()}
        value={role}
        onChange={({ target }) => setRole(target.value as UserRole)}
        options={userRoles
          .filter((each) => mayManage(ownRole, each))
          .map((value) => ({ value, label: roleLabels[value]() }))}
      />
      <div>
        <Checkbox
          name="emailNotifications"
          label={m.users_allow_notifications()}
          defaultChecked={user?.emailNotifications}
        />
        <Checkbox
          name="primaryContact"
          label={m.users_make_primary()}
          defaultChecked={user?.primaryContact}
        />
      </div>
    </>
  );
}

/** The browser would fill in the details of whoever is typing. */
const aboutOthers = { autoComplete: "off" };

function readUser(fields: Record<string, string>): unknown {
  return {
    ...fields,
    emailNotifications: "emailNotifications" in fields,
    primaryContact: "primaryContact" in fields,
  };
}
