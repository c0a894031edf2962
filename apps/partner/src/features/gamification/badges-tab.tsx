import { badgeCategoryLabels, badgeWords } from "@hamper/domain/gamification/badge-words";
import { judgingWaitHours } from "@hamper/domain/gamification/badges";
import type { Badge, Standing } from "@hamper/domain/gamification/standing";
import { describeDay } from "@hamper/domain/time/describe-time";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { CardGroup, Cards } from "./card-group.tsx";
import { badgeIcons, categoryTones, Emblem } from "./emblem.tsx";
import { GoalBar } from "./goal-bar.tsx";
import { latestBadges } from "./latest-badges.ts";

export function BadgesTab({ standing }: { standing: Standing }): ReactNode {
  const nearestFirst = standing.badges
    .filter(({ earnedAt }) => !earnedAt)
    .sort((a, b) => b.progress / b.target - a.progress / a.target);
  return (
    <>
      <CardGroup title={m.badges_unlocked()}>
        <BadgeCards badges={latestBadges(standing)} empty={m.badges_none()} />
      </CardGroup>
      <CardGroup title={m.badges_available()} hint={m.badges_judging({ hours: judgingWaitHours })}>
        <BadgeCards badges={nearestFirst} empty={m.badges_all()} />
      </CardGroup>
    </>
  );
}

function BadgeCards({ badges, empty }: { badges: Badge[]; empty: string }): ReactNode {
  if (badges.length === 0) return <p className="card p-6 text-center text-muted">{empty}</p>;
  return (
    <Cards>
      {badges.map(({ id, category, progress, target, earnedAt }) => (
        <li key={id} className="card flex flex-col gap-3 p-4">
          <div className="flex items-center gap-3">
            <Emblem icon={badgeIcons[id]} tone={earnedAt ? categoryTones[category] : "neutral"} />
            <div>
              <h3 className="font-semibold">{badgeWords[id].name()}</h3>
              <p className="text-muted text-xs">{badgeCategoryLabels[category]()}</p>
            </div>
          </div>
          <p className="flex-1 text-muted">{badgeWords[id].description()}</p>
          {earnedAt ? (
            <EarnedOn at={earnedAt} />
          ) : (
            <GoalBar label={badgeWords[id].name()} progress={progress} target={target} />
          )}
        </li>
      ))}
    </Cards>
  );
}

export function EarnedOn({ at }: { at: string }): ReactNode {
  const day = describeDay(dubaiDate(new Date(at)), new Date());
  return <span className="font-medium text-success text-xs">{m.badge_earned_on({ day })}</span>;
}
