import { badgeWords } from "@hamper/domain/gamification/badge-words";
import type { Standing } from "@hamper/domain/gamification/standing";
import { m } from "@hamper/messages";
import { Award } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { Section } from "../../components/section.tsx";
import { EmptyState } from "../../components/states.tsx";
import { EarnedOn } from "./badges-tab.tsx";
import { badgeIcons, categoryTones, Emblem } from "./emblem.tsx";
import { latestBadges } from "./latest-badges.ts";
import { Ledger } from "./ledger.tsx";
import { LevelSummary, levelCardLook } from "./level-summary.tsx";
import { PerformanceStats } from "./performance-stats.tsx";

export function OverviewTab({ standing }: { standing: Standing }): ReactNode {
  const own = useAccount().id === standing.id;
  return (
    <>
      <div className={levelCardLook(standing)}>
        <Section title={own ? m.game_your_progress() : m.game_progress_of({ name: standing.name })}>
          <div className="flex">
            <LevelSummary standing={standing} />
          </div>
        </Section>
      </div>
      <div className="card">
        <Section title={m.game_stats()}>
          <PerformanceStats standing={standing} />
        </Section>
      </div>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="card">
          <Section title={m.game_recent()}>
            <RecentAchievements standing={standing} />
          </Section>
        </div>
        <div className="card">
          <Section title={m.ledger_title()}>
            <Ledger personId={standing.id} />
          </Section>
        </div>
      </div>
    </>
  );
}

function RecentAchievements({ standing }: { standing: Standing }): ReactNode {
  const badges = latestBadges(standing, 5);
  if (badges.length === 0) return <EmptyState icon={Award} title={m.game_recent_empty()} />;
  return (
    <ul className="grid grid-cols-1 gap-3">
      {badges.map(({ id, category, earnedAt }) => (
        <li key={id} className="flex items-center gap-3">
          <Emblem icon={badgeIcons[id]} tone={categoryTones[category]} />
          <div className="min-w-0 flex-1">
            <p className="flex flex-wrap items-baseline justify-between gap-x-3">
              <span className="font-medium">{badgeWords[id].name()}</span>
              {earnedAt && <EarnedOn at={earnedAt} />}
            </p>
            <p className="text-muted text-xs">{badgeWords[id].description()}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
