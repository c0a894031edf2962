import { levelProgress } from "@hamper/domain/gamification/levels";
import type { Standing } from "@hamper/domain/gamification/standing";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "../../components/classes.ts";
import { ProgressBar } from "../../components/progress-bar.tsx";

export function LevelSummary({ standing: { currentPoints, perks } }: { standing: Standing }): ReactNode {
  const { current, next, pointsToNext, percent } = levelProgress(currentPoints);
  const gold = perks.includes("theme");
  return (
    <div className="flex min-w-0 flex-1 basis-72 items-center gap-4">
      <span
        aria-hidden
        className={classes(
          "grid size-12 shrink-0 place-items-center rounded-full font-semibold text-xl",
          gold ? "bg-gold text-on-gold" : "bg-brand text-on-brand",
        )}
      >
        {current.level}
      </span>
      <div className="grid min-w-0 flex-1 gap-1.5 tabular-nums">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="font-semibold text-base">{current.title()}</span>
          <span className="font-medium">
            {m.game_points({ count: currentPoints, points: formatNumber(currentPoints) })}
          </span>
        </p>
        <ProgressBar label={m.game_level_progress()} value={percent} />
        <p className="flex flex-wrap justify-between gap-x-3 text-muted text-xs">
          <span>{m.game_level({ level: current.level })}</span>
          <span>
            {next
              ? m.game_points_to_next({
                  count: pointsToNext,
                  points: formatNumber(pointsToNext),
                  title: next.title(),
                })
              : m.game_max_level()}
          </span>
        </p>
      </div>
    </div>
  );
}

/** The look of the card around a level, which the theme reward turns to gold. */
export function levelCardLook({ perks }: Standing): string {
  return classes("card", perks.includes("theme") && "border-gold bg-gold/10");
}
