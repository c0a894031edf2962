import type { Funnel, Share } from "@hamper/domain/funnel/funnel";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { deviceLabels, formatShare, languageLabels } from "./labels.ts";
import { FigureRow, ReportCard } from "./report-card.tsx";

export function AudienceCard({ devices, languages }: Pick<Funnel, "devices" | "languages">): ReactNode {
  return (
    <ReportCard title={m.funnel_audience()} hint={m.funnel_audience_hint()}>
      <Shares labels={deviceLabels} shares={devices} />
      <hr />
      <Shares labels={languageLabels} shares={languages} />
    </ReportCard>
  );
}

function Shares({ labels, shares }: { labels: Record<string, () => string>; shares: Share[] }): ReactNode {
  return (
    <ul className="grid gap-2">
      {Object.entries(labels).map(([value, label]) => {
        const { started = 0, booked = 0 } = shares.find(({ name }) => name === value) ?? {};
        const note = started > 0 && m.funnel_share_booked({ share: formatShare(booked, started) });
        return <FigureRow key={value} label={label()} figure={formatNumber(started)} note={note} />;
      })}
    </ul>
  );
}
