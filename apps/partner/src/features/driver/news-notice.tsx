import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { type RoundChanges, type StopChange, strandedIn } from "@hamper/domain/stops/round-changes";
import { findLeg } from "@hamper/domain/stops/seen-round";
import type { StopNews } from "@hamper/domain/stops/stop-news";
import { describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { BellRing } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { Button } from "../../components/button.tsx";
import { ignoreSecondTap } from "./ignore-second-tap.ts";
import { listReferences } from "./list-references.ts";
import { type Logbook, writeLogbook } from "./logbook.ts";
import { changesIn, withNewsRead } from "./round-news.ts";

type Line = { label: string; about?: string };

const begunTexts: Record<StopNews["kind"], () => string> = {
  called_off: m.stops_news_called_off,
  taken_away: m.stops_news_taken_away,
  marked: m.stops_news_marked,
  taken_back: m.stops_news_taken_back,
};

/** Most pressing first. */
export const changeLabels: Record<StopChange["kind"], () => string> = {
  cancelled: m.stops_change_cancelled,
  taken_away: m.stops_change_taken_away,
  rescheduled: m.stops_change_rescheduled,
  closed: m.stops_change_closed,
  new_address: m.stops_change_new_address,
  new_slot: m.stops_change_new_slot,
  added: m.stops_change_added,
};

/** All that the office has changed, in one notice with a line for each kind of change. It stays until it is read. */
export function NewsNotice({ logbook }: { logbook: Logbook }): ReactNode {
  const technicianId = useAccount().id;
  const lines = linesOf(logbook.news, changesIn(logbook));
  if (lines.length === 0) return null;

  function dismiss(): void {
    ignoreSecondTap();
    void writeLogbook(technicianId, withNewsRead);
  }

  return (
    <div role="alert" className="rounded-sm bg-warning-soft px-3 pb-3 text-sm">
      <div className="sticky top-0 flex items-center gap-2.5 bg-warning-soft py-2 text-warning">
        <BellRing />
        <p className="flex-1 font-semibold">{m.stops_changed()}</p>
        <Button size="lg" onClick={dismiss}>
          {m.stops_setback_dismiss()}
        </Button>
      </div>
      <ul className="grid gap-1.5">
        {lines.map(({ label, about }) => (
          <li key={label}>
            {about ? `${label}: ` : label}
            <strong className="font-semibold tabular-nums">{about}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}

function linesOf(begun: StopNews[], changes: RoundChanges): Line[] {
  // What became of a stop that was begun is said in stronger words, and only once.
  const rest = changes.stops.filter(({ kind, stop }) => kind.startsWith("new_") || !findLeg(begun, stop));
  const stranded = strandedIn(changes);
  return [
    ...(changes.shift ? [shiftLine(changes.shift)] : []),
    ...byKind(begunTexts, begun).map(([text, news]) => ({ label: nameBegun(news), about: text })),
    ...byKind(changeLabels, rest).map(([label, alike]) => ({
      label,
      about: listReferences(alike.map(({ stop }) => stop)),
    })),
    ...(changes.isReordered ? [{ label: m.stops_change_reordered() }] : []),
    ...(stranded.length > 0 ? [{ label: m.stops_change_stranded(), about: listReferences(stranded) }] : []),
  ];
}

function shiftLine({ hours }: NonNullable<RoundChanges["shift"]>): Line {
  if (!hours) return { label: m.stops_change_off() };
  return { label: m.stops_change_shift(), about: describeWindow(`${hours.starts}-${hours.ends}`) };
}

function nameBegun(news: StopNews[]): string {
  const [only] = news;
  if (!only || news.length > 1) return listReferences(news);
  return m.stops_card({ leg: legLabels[only.leg](), reference: only.reference });
}

function byKind<Kind extends string, Item extends { kind: Kind }>(
  texts: Record<Kind, () => string>,
  items: Item[],
): [text: string, alike: Item[]][] {
  return (Object.keys(texts) as Kind[])
    .map((kind): [string, Item[]] => [texts[kind](), items.filter((item) => item.kind === kind)])
    .filter(([, alike]) => alike.length > 0);
}
