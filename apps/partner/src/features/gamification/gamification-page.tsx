import type { Standing } from "@hamper/domain/gamification/standing";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { TriangleAlert, UserX } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { isRefusal } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { Page } from "../../components/page.tsx";
import { EmptyState, LoadingState } from "../../components/states.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { BadgesTab } from "./badges-tab.tsx";
import { type Tab, tabs, useGamificationSearch } from "./gamification-search.ts";
import { LeaderboardTab } from "./leaderboard-tab.tsx";
import { OverviewTab } from "./overview-tab.tsx";
import { PersonPicker } from "./person-picker.tsx";
import { useStanding } from "./queries.ts";
import { QuestsTab } from "./quests-tab.tsx";
import { RewardsTab } from "./rewards/rewards-tab.tsx";

const panels: Record<Tab, { label: () => string; Panel: (props: { standing: Standing }) => ReactNode }> = {
  overview: { label: m.game_overview, Panel: OverviewTab },
  badges: { label: m.game_badges, Panel: BadgesTab },
  leaderboard: { label: m.game_leaderboard, Panel: LeaderboardTab },
  quests: { label: m.game_quests, Panel: QuestsTab },
  rewards: { label: m.game_rewards, Panel: RewardsTab },
};

export function GamificationPage(): ReactNode {
  const account = useAccount();
  const may = useMay();
  const { userId = account.id, tab = "overview", filter, go } = useGamificationSearch();
  const standing = useStanding(userId);
  const { Panel } = panels[tab];

  return (
    <Page
      title={m.game_title()}
      description={m.game_user_id({ id: userId })}
      actions={may("people") && <PersonPicker value={userId} onChange={(userId) => go({ userId })} />}
    >
      <Tabs
        label={m.game_title()}
        tabs={tabs.map((value) => ({ value, label: panels[value].label() }))}
        value={tab}
        onChange={(tab) => filter({ tab })}
      >
        {standing.data ? <Panel standing={standing.data} /> : <NoStanding error={standing.error} />}
      </Tabs>
    </Page>
  );
}

function NoStanding({ error }: { error: Error | null }): ReactNode {
  if (!error) return <LoadingState label={m.game_loading()} />;
  if (isRefusal(error, "not_found", "forbidden")) return <EmptyState icon={UserX} title={m.game_no_user()} />;
  return (
    <div role="alert">
      <EmptyState
        icon={TriangleAlert}
        title={m.game_error_title()}
        description={errorText(error, m.game_error())}
      >
        <Button onClick={() => location.reload()}>{m.retry()}</Button>
      </EmptyState>
    </div>
  );
}
