import type { Funnel } from "@hamper/domain/funnel/funnel";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { FigureRow, ReportCard } from "./report-card.tsx";

const shownAtFirst = 6;

export function AreasCard({ areas }: Pick<Funnel, "areas">): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? areas : areas.slice(0, shownAtFirst);
  return (
    <ReportCard title={m.funnel_areas()} hint={m.funnel_areas_hint()}>
      {areas.length === 0 ? (
        <p className="text-muted">{m.funnel_areas_none()}</p>
      ) : (
        <ul className="grid gap-2">
          {shown.map(({ id, name, asked, served }) => (
            <FigureRow
              key={id}
              label={name}
              figure={formatNumber(asked)}
              note={served && m.funnel_served_now()}
            />
          ))}
        </ul>
      )}
      <div className="mt-auto flex flex-wrap justify-between gap-x-4">
        <Link to="/settings/areas" className="link py-1">
          {m.funnel_areas_action()}
        </Link>
        {shown.length < areas.length && (
          <button type="button" className="link py-1" onClick={() => setShowsAll(true)}>
            {m.funnel_areas_all({ total: formatNumber(areas.length) })}
          </button>
        )}
      </div>
    </ReportCard>
  );
}
