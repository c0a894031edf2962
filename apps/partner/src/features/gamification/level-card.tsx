import { badgeWords } from "@hamper/domain/gamification/badge-words";
import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { Button } from "../../components/button.tsx";
import { classes } from "../../components/classes.ts";
import { badgeIcons, categoryTones, Emblem } from "./emblem.tsx";
import { latestBadges } from "./latest-badges.ts";
import { LevelSummary, levelCardLook } from "./level-summary.tsx";
import { useStanding } from "./queries.ts";

const layout = "flex min-h-26 flex-wrap items-center gap-x-8 gap-y-3 p-4 md:px-5";

/** The signed-in person's level and last two badges. */
export function LevelCard(): ReactNode {
  const { data: standing, error, refetch } = useStanding(useAccount().id);
  if (!standing) {
    return (
      <div role="status" className={classes("card justify-center text-muted", layout)}>
        {error ? errorText(error, m.game_error()) : m.game_loading()}
        {error && <Button onClick={() => refetch()}>{m.retry()}</Button>}
      </div>
    );
  }
  return (
    <section aria-label={m.game_your_progress()} className={classes(levelCardLook(standing), layout)}>
      <LevelSummary standing={standing} />
      <ul aria-label={m.game_recent()} className="flex flex-wrap gap-x-5 gap-y-2 empty:hidden">
        {latestBadges(standing, 2).map(({ id, category }) => (
          <li key={id} title={badgeWords[id].description()} className="flex items-center gap-2 font-medium">
            <Emblem icon={badgeIcons[id]} tone={categoryTones[category]} />
            {badgeWords[id].name()}
          </li>
        ))}
      </ul>
      <Link to="/gamification" className="link py-0.5">
        {m.game_see_all()}
      </Link>
    </section>
  );
}
