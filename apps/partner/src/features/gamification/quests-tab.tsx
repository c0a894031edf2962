import type { Quest, Standing } from "@hamper/domain/gamification/standing";
import { describeTimeLeft } from "@hamper/domain/gamification/time-left";
import { m } from "@hamper/messages";
import { CircleCheck, Clock, Target } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../components/badge.tsx";
import { EmptyState } from "../../components/states.tsx";
import { GoalBar } from "./goal-bar.tsx";
import { reasonLabels } from "./ledger.tsx";

const types: Record<Quest["type"], () => string> = {
  daily: m.quest_daily,
  weekly: m.quest_weekly,
  monthly: m.quest_monthly,
};

const descriptions: Record<Quest["id"], () => string> = {
  first_responder: m.quest_first_responder_rule,
  rating_booster: m.quest_rating_booster_rule,
  kpi_master: m.quest_kpi_master_rule,
};

export function QuestsTab({ standing: { quests } }: { standing: Standing }): ReactNode {
  if (quests.length === 0) return <EmptyState icon={Target} title={m.quests_empty()} />;
  return (
    <ul className="grid gap-3 lg:grid-cols-3">
      {quests.map(({ id, type, progress, target, reward, isCompleted, expiresAt }) => (
        <li key={id} className="card flex flex-col gap-3 p-4">
          <div className="flex items-center justify-between gap-2">
            <h2 className="font-semibold text-base">{reasonLabels[id]()}</h2>
            <Badge tone="info">{types[type]()}</Badge>
          </div>
          <p className="flex-1 text-muted">{descriptions[id]()}</p>
          <GoalBar label={reasonLabels[id]()} progress={progress} target={target} />
          <div className="flex items-center gap-3 border-t pt-3 tabular-nums">
            <span className="me-auto font-semibold">{m.quest_reward({ points: reward })}</span>
            {isCompleted && (
              <Badge tone="success">
                <CircleCheck className="size-3.5" />
                {m.quest_completed()}
              </Badge>
            )}
            <span className="flex items-center gap-1 text-muted text-xs">
              <Clock className="size-3.5" />
              {describeTimeLeft(expiresAt, new Date())}
            </span>
          </div>
        </li>
      ))}
    </ul>
  );
}
