import { fullName } from "@hamper/domain/customers/full-name";
import type { IssuedLink } from "@hamper/domain/people/access-link";
import type { User } from "@hamper/domain/people/user";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../components/banner.tsx";
import { Dialog, DialogActions } from "../../components/dialog.tsx";
import { usersQuery } from "../../components/users-query.ts";
import { describeEmailProblem } from "./email-problem.ts";
import { LinkField } from "./link-field.tsx";

type Props = { user: User; link: IssuedLink; onClose: () => void };

export function UserLinkDialog({ user, link, onClose }: Props): ReactNode {
  const name = fullName(user);
  const problem = useQuery(usersQuery).data?.find(({ id }) => id === user.id)?.emailProblem;
  const about = link.emailed ? m.users_link_emailed({ email: user.email }) : m.users_link_not_emailed();
  return (
    <Dialog
      title={link.purpose === "reset" ? m.users_reset_title({ name }) : m.users_invitation_title({ name })}
      description={problem ? m.users_link_send_yourself() : about}
      onClose={onClose}
    >
      {problem && <Banner tone="warning">{describeEmailProblem(problem)}</Banner>}
      <LinkField link={link} />
      <DialogActions closeLabel={m.done()} />
    </Dialog>
  );
}
