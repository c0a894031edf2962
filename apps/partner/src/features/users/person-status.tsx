import type { UserStatus } from "@hamper/domain/people/user";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../../components/badge.tsx";

const looks: Record<UserStatus, { label: () => string; tone: Tone }> = {
  active: { label: m.users_active, tone: "success" },
  invited: { label: m.users_invited, tone: "info" },
  invitation_failed: { label: m.users_invitation_failed, tone: "danger" },
  invitation_expired: { label: m.users_invitation_expired, tone: "warning" },
  inactive: { label: m.users_inactive, tone: "neutral" },
};

export function PersonStatus({ status }: { status: UserStatus }): ReactNode {
  return <Badge tone={looks[status].tone}>{looks[status].label()}</Badge>;
}
