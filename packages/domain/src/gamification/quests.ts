import { may, type Role } from "../people/roles.ts";
import { dubaiDate } from "../time/dubai-time.ts";
import { type Award, award, pointsFor } from "./ledger.ts";
import { endOf, type Period, periodOf, type Span, spanOf, spans } from "./periods.ts";
import type { Quest } from "./standing.ts";
import { hasFullRates, type Tallies, type Tally, tallyIn } from "./tally.ts";

type Rule = Pick<Quest, "id" | "type" | "target"> & { progress: (tally: Tally) => number };

/** Each day, week and month has one quest. */
const rules: Record<Span, Rule> = {
  day: { id: "first_responder", type: "daily", target: 3, progress: (day) => day.accepted },
  week: { id: "rating_booster", type: "weekly", target: 5, progress: (week) => week.fiveStarRatings },
  month: {
    id: "kpi_master",
    type: "monthly",
    target: 10,
    progress: (month) => (hasFullRates(month) ? month.jobs : 0),
  },
};

/** The quests that are running. Someone who cannot accept bookings is not asked to. */
export function questsOf(role: Role, tallies: Tallies, now: Date): Quest[] {
  return spans
    .map((span) => questIn(periodOf(span, dubaiDate(now)), tallies))
    .filter(({ id }) => id !== "first_responder" || may(role, "orders"));
}

export function questAwards(period: Period, tallies: Tallies, now: Date): Award[] {
  const { id, isCompleted } = questIn(period, tallies);
  return isCompleted ? [award(id, now)] : [];
}

function questIn(period: Period, tallies: Tallies): Quest {
  const { progress: measure, ...quest } = rules[spanOf(period)];
  const progress = Math.min(measure(tallyIn(tallies, period)), quest.target);
  const isCompleted = progress === quest.target;
  return { ...quest, progress, isCompleted, reward: pointsFor[quest.id], expiresAt: endOf(period).getTime() };
}
