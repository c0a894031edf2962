import type { IssuedLink } from "@hamper/domain/people/access-link";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { CopyField } from "../../components/copy-field.tsx";

export function LinkField({ link }: { link: IssuedLink }): ReactNode {
  const time = describeInstant(new Date(link.expiresAt), new Date());
  return <CopyField label={m.users_link()} value={link.url} hint={m.users_link_expires({ time })} />;
}
