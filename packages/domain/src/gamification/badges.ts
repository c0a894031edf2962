import { dubaiDate, hourMs } from "../time/dubai-time.ts";
import { endOf, type Period, periodOf, periodsUpTo } from "./periods.ts";
import { averageRating, hasFullRates, type Tallies, type Tally, tallyIn } from "./tally.ts";

export const badgeCategories = ["promptness", "quality", "efficiency", "compliance", "streak"] as const;
export type BadgeCategory = (typeof badgeCategories)[number];

/** The wait lets the last deliveries of a week or month be confirmed, rated and complained about. */
export const judgingWaitHours = 48;

/** A person's tallies for `scoredPeriods`, and their latest jobs and rated jobs, newest first. */
export type TrackRecord = { tallies: Tallies; recentJobs: { complained: boolean }[]; recentStars: number[] };

/** `best` has been judged and decides the badge. `current` is how far the present try has come. */
type Measure = (record: TrackRecord, now: Date) => { best: number; current: number };

const rules = {
  early_bird: { category: "promptness", target: 10, measure: total("onTimeJobs") },
  punctual_pro: { category: "promptness", target: 50, measure: total("onTimeJobs") },
  always_there: {
    category: "promptness",
    target: 10,
    measure: inOne("month", ({ jobs, onTimeJobs }) => (onTimeJobs === jobs ? jobs : 0)),
  },
  shine_master: {
    category: "quality",
    target: 5,
    measure: inARow(({ recentStars }) => recentStars.map((stars) => stars === 5)),
  },
  spotless_record: {
    category: "quality",
    target: 20,
    measure: inARow(({ recentJobs }) => recentJobs.map(({ complained }) => !complained)),
  },
  five_star_champion: {
    category: "quality",
    target: 3,
    measure: inARow(({ tallies }, now) =>
      recent("month", now)
        .filter((month) => isJudged(month, now))
        .map((month) => tallyIn(tallies, month))
        .map((month) => month.ratings >= 5 && (averageRating(month) ?? 0) >= 4.8),
    ),
  },
  quick_closer: { category: "efficiency", target: 10, measure: total("closedInAnHour") },
  closure_king: { category: "efficiency", target: 50, measure: total("closedInADay") },
  booking_beast: { category: "efficiency", target: 50, measure: inOne("month", ({ accepted }) => accepted) },
  app_ace: {
    category: "compliance",
    target: 10,
    measure: inOne("month", ({ jobs, legs, legsRecordedByTechnician }) =>
      legsRecordedByTechnician === legs ? jobs : 0,
    ),
  },
  transparent_talker: { category: "compliance", target: 20, measure: total("promptQuotes") },
  perfect_week: {
    category: "streak",
    target: 5,
    measure: inOne("week", ({ jobs, perfectJobs }) => (perfectJobs === jobs ? jobs : 0)),
  },
  flawless_month: {
    category: "streak",
    target: 20,
    measure: inOne("month", (month) =>
      month.perfectJobs === month.jobs && hasFullRates(month) ? month.jobs : 0,
    ),
  },
} satisfies Record<string, { category: BadgeCategory; target: number; measure: Measure }>;

export type BadgeId = keyof typeof rules;
export const badgeIds = Object.keys(rules) as BadgeId[];

export type BadgeVerdict = {
  id: BadgeId;
  category: BadgeCategory;
  earned: boolean;
  progress: number;
  target: number;
};

export function judgeBadges(record: TrackRecord, now: Date): BadgeVerdict[] {
  return badgeIds.map((id) => {
    const { category, target, measure } = rules[id];
    const { best, current } = measure(record, now);
    return { id, category, target, earned: best >= target, progress: Math.min(current, target) };
  });
}

/** The periods that badges and running quests look at. */
export function scoredPeriods(now: Date): Period[] {
  return [periodOf("day", dubaiDate(now)), ...recent("week", now), ...recent("month", now)];
}

/** Far enough back that no badge is lost while a server is switched off for a season. */
function recent(span: "week" | "month", now: Date): Period[] {
  return periodsUpTo(periodOf(span, dubaiDate(now)), span === "week" ? 14 : 7);
}

function isJudged(period: Period, now: Date): boolean {
  return now.getTime() >= endOf(period).getTime() + judgingWaitHours * hourMs;
}

function total(counter: keyof Tally): Measure {
  return ({ tallies }) => {
    const count = tallyIn(tallies, "ever")[counter];
    return { best: count, current: count };
  };
}

function inOne(span: "week" | "month", count: (tally: Tally) => number): Measure {
  return ({ tallies }, now) => {
    const highest = (judged: boolean): number =>
      Math.max(
        ...recent(span, now)
          .filter((period) => isJudged(period, now) === judged)
          .map((period) => count(tallyIn(tallies, period))),
      );
    return { best: highest(true), current: highest(false) };
  };
}

function inARow(successesNewestFirst: (record: TrackRecord, now: Date) => boolean[]): Measure {
  return (record, now) => {
    let [best, current] = [0, 0];
    for (const success of successesNewestFirst(record, now).toReversed()) {
      current = success ? current + 1 : 0;
      best = Math.max(best, current);
    }
    return { best, current };
  };
}
