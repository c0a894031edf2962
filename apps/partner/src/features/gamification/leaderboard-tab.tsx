import { leaderboardSorts } from "@hamper/domain/gamification/leaderboard";
import { roleLabels, roles } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { SelectField } from "../../components/form/fields.tsx";
import { EmptyState, FailedState, LoadingState } from "../../components/states.tsx";
import { useGamificationSearch } from "./gamification-search.ts";
import { LeaderboardTable, sortLabels } from "./leaderboard-table.tsx";
import { useLeaderboard } from "./queries.ts";

export function LeaderboardTab(): ReactNode {
  const { sort = "points", role, filter } = useGamificationSearch();
  const { data: entries, error, refetch } = useLeaderboard({ sort, role });

  function board(): ReactNode {
    if (entries?.length)
      return <LeaderboardTable entries={entries} sort={sort} onSort={(sort) => filter({ sort })} />;
    if (entries) return <EmptyState icon={Users} title={m.leaderboard_empty()} />;
    return error ? (
      <FailedState error={error} onRetry={() => refetch()} />
    ) : (
      <LoadingState label={m.leaderboard_loading()} />
    );
  }

  return (
    <>
      <div className="grid max-w-sm grid-cols-2 gap-3">
        <SelectField
          label={m.leaderboard_sort()}
          value={sort}
          onChange={(value) => filter({ sort: value })}
          options={leaderboardSorts.map((value) => ({ value, label: sortLabels[value]() }))}
        />
        <SelectField
          label={m.users_role()}
          value={role ?? ""}
          onChange={(value) => filter({ role: value || undefined })}
          options={[
            { value: "", label: m.leaderboard_everyone() },
            ...roles.map((value) => ({ value, label: roleLabels[value]() })),
          ]}
        />
      </div>
      <div className="card overflow-hidden">{board()}</div>
    </>
  );
}
