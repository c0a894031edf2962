import { formatNumber } from "@hamper/domain/language/format-number";
import type { RatingSummary } from "@hamper/domain/ratings/rating";
import { starLabels } from "@hamper/domain/ratings/stars";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { StarRow } from "./star-row.tsx";

type Props = {
  summary: RatingSummary;
  selected: string | undefined;
  onSelect: (stars: string | undefined) => void;
};

/** The average, and a bar for each level that narrows the list to it. */
export function RatingLevels({ summary: { average, count, levels }, selected, onSelect }: Props): ReactNode {
  return (
    <div className="card flex flex-wrap items-center gap-x-10 gap-y-3 p-4 md:px-6">
      <div className="grid justify-items-start gap-1">
        <p className="font-semibold text-2xl tabular-nums">{average?.toFixed(1) ?? m.rating_none()}</p>
        {average !== null && <StarRow stars={Math.round(average)} />}
        <p className="text-muted text-xs">{m.rating_count({ count: formatNumber(count) })}</p>
      </div>
      <fieldset aria-label={m.rating_levels()} className="-mx-2 grid min-w-0 flex-1 basis-72">
        {levels.map(({ stars, count, percent }) => {
          const pressed = String(stars) === selected;
          return (
            <button
              key={stars}
              type="button"
              aria-pressed={pressed}
              onClick={() => onSelect(pressed ? undefined : String(stars))}
              className="flex h-9 items-center gap-3 rounded-sm px-2 text-start tabular-nums hover:bg-canvas aria-pressed:bg-brand-soft md:h-7"
            >
              <span className="w-20">{starLabels[stars]()}</span>
              <span className="h-2 flex-1 overflow-hidden rounded-full bg-sunken">
                <span className="block h-full rounded-full bg-brand-text" style={{ width: `${percent}%` }} />
              </span>
              <span className="w-10 text-end text-muted">{formatNumber(count)}</span>
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
