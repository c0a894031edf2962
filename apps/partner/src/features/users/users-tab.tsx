import { fullName } from "@hamper/domain/customers/full-name";
import { roleLabels } from "@hamper/domain/people/roles";
import { type InvitedUser, type User, userRoles, userStatuses } from "@hamper/domain/people/user";
import { matchesSearch } from "@hamper/domain/search/matches-search";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { useQuery } from "@tanstack/react-query";
import { UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { NoMatch } from "../../components/no-match.tsx";
import { SearchBox } from "../../components/search-box.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import type { Column } from "../../components/table/column.ts";
import { DataTable } from "../../components/table/data-table.tsx";
import { TwoLines } from "../../components/table/two-lines.tsx";
import { usersQuery } from "../../components/users-query.ts";
import { describeEmailProblem } from "./email-problem.ts";
import { PersonStatus } from "./person-status.tsx";
import { UserActions } from "./user-actions.tsx";
import { InviteDialog } from "./user-dialogs.tsx";
import { UserLinkDialog } from "./user-link-dialog.tsx";
import { useUsersSearch } from "./users-search.ts";

export function UsersTab(): ReactNode {
  const [{ q = "" }, change] = useUsersSearch();
  const users = useQuery(usersQuery);
  const [inviting, setInviting] = useState(false);
  const [invited, setInvited] = useState<InvitedUser>();

  const matches = (user: User): boolean =>
    matchesSearch(q, [fullName(user), user.email, user.phone, roleLabels[user.role]()]);

  return (
    <>
      <div className="flex justify-between gap-2">
        <SearchBox placeholder={m.users_search()} value={q} onSearch={(q) => change({ q })} />
        <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
          {m.users_invite()}
        </Button>
      </div>
      <Loaded query={users}>
        {(all) => (
          <>
            <DataTable
              label={m.users_users()}
              columns={userColumns()}
              rows={all.filter(matches)}
              rowLabel={fullName}
              empty={<NoMatch onClear={() => change({ q: undefined })} />}
            />
            {all.length === 1 && !q && (
              <EmptyState icon={Users} title={m.users_empty()} description={m.users_empty_hint()}>
                <button type="button" className="link min-h-6" onClick={() => setInviting(true)}>
                  {m.users_send_invite()}
                </button>
              </EmptyState>
            )}
          </>
        )}
      </Loaded>
      {inviting && <InviteDialog onInvited={setInvited} onClose={() => setInviting(false)} />}
      {invited && <UserLinkDialog user={invited} link={invited.link} onClose={() => setInvited(undefined)} />}
    </>
  );
}

function userColumns(): Column<User>[] {
  return [
    {
      header: m.email(),
      sort: "email",
      sortValue: ({ email }) => email,
      card: "title",
      className: "max-w-96",
      cell: (user) => <TwoLines first={user.email} second={<bdi>{fullName(user)}</bdi>} />,
    },
    {
      header: m.users_role(),
      sort: "role",
      sortValue: ({ role }) => userRoles.indexOf(role),
      cell: ({ role, primaryContact }) => (
        <div className="flex flex-wrap items-center gap-x-2">
          {roleLabels[role]()}
          {primaryContact && <Badge tone="brand">{m.users_primary_contact()}</Badge>}
        </div>
      ),
    },
    {
      header: m.users_mobile(),
      sort: "phone",
      sortValue: ({ phone }) => phone,
      cell: ({ phone }) => phone && <PhoneNumber e164={phone} />,
    },
    {
      header: m.jobs_status(),
      sort: "status",
      sortValue: ({ status }) => userStatuses.indexOf(status),
      cell: (user) => <Standing {...user} />,
    },
    {
      header: m.jobs_actions(),
      hideHeader: true,
      card: "corner",
      align: "end",
      cell: (user) => <UserActions user={user} />,
    },
  ];
}

function Standing({ status, emailProblem }: User): ReactNode {
  return (
    <div className="grid justify-items-start gap-0.5">
      <PersonStatus status={status} />
      {emailProblem && (
        <p className="max-w-64 text-muted text-xs">
          {status === "invitation_failed" ? emailProblem.text : describeEmailProblem(emailProblem)}
        </p>
      )}
    </div>
  );
}
