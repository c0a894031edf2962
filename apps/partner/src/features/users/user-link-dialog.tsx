import { fullName } from "@hamper/domain/customers/contact";
import type { IssuedLink } from "@hamper/domain/people/access-link";
import type { User } from "@hamper/domain/people/user";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { LinkField } from "./link-field.tsx";

type Props = { user: User; link: IssuedLink; onClose: () => void };

export function UserLinkDialog({ user, link, onClose }: Props): ReactNode {
  const name = fullName(user);
  return (
    <Dialog
      title={link.purpose === "reset" ? m.users_reset_title({ name }) : m.users_invitation_title({ name })}
      description={link.emailed ? m.users_link_emailed({ email: user.email }) : m.users_link_not_emailed()}
      onClose={onClose}
    >
      <LinkField link={link} />
      <DialogActions closeLabel={m.done()} />
    </Dialog>
  );
}
