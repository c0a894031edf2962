import { fullName } from "@hamper/domain/customers/full-name";
import { mayManage } from "@hamper/domain/people/team";
import type { User } from "@hamper/domain/people/user";
import { m } from "@hamper/messages";
import { Ellipsis, KeyRound, Pencil, Send, UserCheck, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAccount } from "../../account/queries.ts";
import { IconButton } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { toast, toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { useWrite } from "../../components/use-write.ts";
import { changeUser, renewLink } from "./queries.ts";
import { EditUserDialog } from "./user-dialogs.tsx";
import { UserLinkDialog } from "./user-link-dialog.tsx";

export function UserActions({ user }: { user: User }): ReactNode {
  const account = useAccount();
  const name = fullName(user);
  const [dialog, setDialog] = useState<"edit" | "deactivate">();
  const close = (): void => setDialog(undefined);
  const link = useWrite({ send: (_, key) => renewLink("users", user.id, key), onError: toastFailure });
  const reactivation = useWrite({
    send: (_, key) => changeUser(user.id, { active: true }, key),
    shown: user.status,
    onSuccess: () =>
      offerUndo(m.users_reactivated({ name }), (key) => changeUser(user.id, { active: false }, key)),
    onError: toastFailure,
  });

  if (!mayManage(account.role, user.role)) return null;
  const joined = user.status === "active";
  return (
    <>
      <Menu trigger={<IconButton size="sm" icon={Ellipsis} label={m.users_actions_for({ name })} />}>
        <MenuItem icon={Pencil} onSelect={() => setDialog("edit")}>
          {m.edit()}
        </MenuItem>
        {user.status === "inactive" && (
          <MenuItem icon={UserCheck} onSelect={() => reactivation.mutate()}>
            {m.users_reactivate()}
          </MenuItem>
        )}
        {user.status !== "inactive" && user.id !== account.id && (
          <>
            <MenuItem icon={joined ? KeyRound : Send} onSelect={() => link.mutate()}>
              {joined ? m.users_reset_password() : m.users_invite_again()}
            </MenuItem>
            <MenuItem danger icon={UserX} onSelect={() => setDialog("deactivate")}>
              {m.users_deactivate()}
            </MenuItem>
          </>
        )}
      </Menu>
      {link.data && <UserLinkDialog user={user} link={link.data} onClose={link.reset} />}
      {dialog === "edit" && <EditUserDialog user={user} onClose={close} />}
      {dialog === "deactivate" && (
        <ConfirmDialog
          danger
          title={m.users_deactivate_title({ name })}
          description={m.users_deactivate_warning()}
          confirmLabel={m.users_deactivate()}
          onConfirm={(_, key) =>
            changeUser(user.id, { active: false }, key).then(() =>
              toast.success(m.users_deactivated({ name })),
            )
          }
          onClose={close}
        />
      )}
    </>
  );
}
