import { formatNumber } from "@hamper/domain/language/format-number";
import type { PeriodFigures } from "@hamper/domain/overview/overview";
import { ratingsOf } from "@hamper/domain/overview/rates";
import { starLabels } from "@hamper/domain/ratings/stars";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { ProgressBar } from "../../../components/progress-bar.tsx";
import { FigureLink } from "../figure-link.tsx";
import { Card } from "./card.tsx";

export function RatingCard({ period }: { period: PeriodFigures }): ReactNode {
  const { average, count, levels } = ratingsOf(period.totals);
  const caption = (
    <>
      <span>{m.overview_average_rating({ average: average?.toFixed(1) ?? m.rating_none() })}</span>
      <span className="font-normal text-muted text-xs">
        {m.overview_count({ count: formatNumber(count) })}
      </span>
    </>
  );
  return (
    <Card title={m.overview_rating()} caption={caption}>
      <div className="-mx-2 grid flex-1 content-between">
        {levels.map(({ stars, count, percent }) => (
          <div key={stars} className="relative grid gap-1.5 rounded-sm p-2 tabular-nums hover:bg-canvas">
            <FigureLink
              figure={`rated_${stars}`}
              period={period}
              className="flex gap-2 after:absolute after:inset-0"
            >
              <span className="flex-1">{starLabels[stars]()}</span>
              <span className="font-medium">{formatNumber(count)}</span>
              <span className="min-w-10 text-end text-muted">
                {average === null ? m.rating_none() : `${percent}%`}
              </span>
            </FigureLink>
            <ProgressBar label={starLabels[stars]()} value={percent} />
          </div>
        ))}
      </div>
    </Card>
  );
}
