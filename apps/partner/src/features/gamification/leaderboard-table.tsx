import {
  type LeaderboardEntry,
  type LeaderboardSort,
  leaderboardSorts,
} from "@hamper/domain/gamification/leaderboard";
import { formatNumber } from "@hamper/domain/language/format-number";
import { roleLabels } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Crown, Medal } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { Avatar } from "../../components/avatar.tsx";
import { AverageRating } from "../../components/average-rating.tsx";
import { Badge } from "../../components/badge.tsx";
import { classes } from "../../components/classes.ts";
import { ariaSort, SortHeading } from "../../components/table/sort-heading.tsx";

export const sortLabels: Record<LeaderboardSort, () => string> = {
  points: m.leaderboard_points,
  rating: m.rating_column,
  bookings: m.leaderboard_bookings,
};

const medals = [
  { label: m.leaderboard_gold, look: "bg-gold text-on-gold" },
  { label: m.leaderboard_silver, look: "bg-line text-muted" },
  { label: m.leaderboard_bronze, look: "bg-bronze text-on-bronze" },
];

/** A ranking reads best as rows, so a phone keeps them and shows only the figure that they are sorted by. */
export function LeaderboardTable({
  entries,
  sort,
  onSort,
}: {
  entries: LeaderboardEntry[];
  sort: LeaderboardSort;
  onSort: (sort: LeaderboardSort) => void;
}): ReactNode {
  const { id: ownId } = useAccount();
  const figureLook = (figure: LeaderboardSort): string =>
    classes(
      "pe-4 text-end md:w-32",
      figure === sort ? "font-semibold text-ink" : "font-normal max-md:hidden",
    );
  return (
    <table aria-label={m.game_leaderboard()} className="w-full tabular-nums">
      <thead>
        <tr className="h-9 text-muted text-xs">
          <th className="w-22 ps-4 text-start font-normal">{m.leaderboard_rank()}</th>
          <th className="text-start font-normal">{m.panel_name()}</th>
          {leaderboardSorts.map((figure) => {
            const direction = figure === sort ? "desc" : undefined;
            return (
              <th key={figure} aria-sort={ariaSort(direction)} className={figureLook(figure)}>
                <SortHeading direction={direction} align="end" onPress={() => onSort(figure)}>
                  {sortLabels[figure]()}
                </SortHeading>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr
            key={entry.userId}
            className={classes("h-13 border-t", entry.userId === ownId && "bg-brand-soft")}
          >
            <td className="ps-4">
              <Rank rank={entry.rank} scored={Boolean(entry[sort])} />
            </td>
            <td className="py-1.5 pe-2">
              <Contender entry={entry} own={entry.userId === ownId} />
            </td>
            {leaderboardSorts.map((figure) => (
              <td key={figure} className={figureLook(figure)}>
                {figure === "rating" ? <AverageRating stars={entry.rating} /> : formatNumber(entry[figure])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Nobody wins a medal with nothing. */
function Rank({ rank, scored }: { rank: number; scored: boolean }): ReactNode {
  const medal = scored && medals[rank - 1];
  return (
    <span className="flex items-center gap-2 font-semibold">
      {rank}
      {medal && (
        <span
          role="img"
          aria-label={medal.label()}
          className={classes("grid size-7 place-items-center rounded-full", medal.look)}
        >
          <Medal />
        </span>
      )}
    </span>
  );
}

function Contender({
  entry: { userId, userName, role, perks },
  own,
}: {
  entry: LeaderboardEntry;
  own: boolean;
}): ReactNode {
  const may = useMay();
  const name = <bdi className="wrap-anywhere font-medium">{userName}</bdi>;
  return (
    <div className="flex items-center gap-3">
      <span
        className={classes(
          "rounded-full",
          perks.includes("avatar") && "outline-2 outline-gold outline-offset-2",
        )}
      >
        <Avatar name={userName} />
      </span>
      <div>
        <div className="flex flex-wrap items-center gap-x-2">
          {may("people") ? (
            <Link to="/gamification" search={{ userId }} className="hover:underline">
              {name}
            </Link>
          ) : (
            name
          )}
          {perks.includes("icon") && (
            <Crown role="img" aria-label={m.reward_icon()} className="fill-gold text-warning" />
          )}
          {own && <Badge tone="info">{m.you()}</Badge>}
        </div>
        <p className="text-muted text-xs">{roleLabels[role]()}</p>
      </div>
    </div>
  );
}
