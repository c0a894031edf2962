import { arrangeStops } from "@hamper/domain/stops/arrange-stops";
import { isSameLeg } from "@hamper/domain/stops/seen-round";
import { isOpen, type Stop, stopKey } from "@hamper/domain/stops/stop";
import { m } from "@hamper/messages";
import { ChevronDown, CircleCheck, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "../../components/states.tsx";
import { shownStops } from "./bag-checks.ts";
import { LoadTheVan } from "./load-the-van.tsx";
import type { Logbook } from "./logbook.ts";
import { OwnClaimCard } from "./own-claims.tsx";
import { changesIn } from "./round-news.ts";
import { SharePosition } from "./share-position.tsx";
import { StopCard } from "./stop-card.tsx";
import { useNow } from "./use-now.ts";
import { useStopDialog } from "./use-stop-dialog.tsx";

export function StopList({ logbook }: { logbook: Logbook }): ReactNode {
  const { taps, clockCorrectionMs } = logbook;
  const now = useNow(clockCorrectionMs);
  const shown = shownStops(logbook);
  const { today, tomorrow, finished, next } = arrangeStops(shown, now);
  const { dialog, open } = useStopDialog(shown, now);
  const total = [...today, ...finished].filter(({ state }) => state !== "called_off").length;
  const done = total - today.filter(isOpen).length;
  const changes = changesIn(logbook).stops;

  const cardOf = (stop: Stop): ReactNode => (
    <StopCard
      key={stopKey(stop)}
      stop={stop}
      now={now}
      isNext={stop === next}
      onOpen={open}
      changes={changes.filter((change) => isSameLeg(change.stop, stop))}
      unsent={taps.some((tap) => stopKey(tap) === stopKey(stop))}
    />
  );

  return (
    <>
      {total > 0 && (
        <div className="flex items-center gap-3 px-1 text-muted text-sm tabular-nums">
          <div className="h-1.5 flex-1 overflow-hidden rounded-full bg-line">
            <div
              className="h-full bg-brand-text transition-[width]"
              style={{ width: `${(100 * done) / total}%` }}
            />
          </div>
          <p role="status">{m.done_of_total({ done, total })}</p>
        </div>
      )}
      <div className="card grid grid-cols-1 divide-y empty:hidden">
        <SharePosition logbook={logbook} />
        <LoadTheVan today={today} now={now} unsent={logbook.bagChecks.length > 0} />
      </div>
      {today.map(cardOf)}
      {done === total && (
        <EmptyState
          icon={total > 0 ? CircleCheck : Truck}
          title={total > 0 ? m.stops_all_done() : m.stops_none()}
          description={m.stops_none_hint()}
        />
      )}
      <Folded label={m.tomorrow()}>{tomorrow.map(cardOf)}</Folded>
      <Folded label={m.stops_finished()}>{finished.map(cardOf)}</Folded>
      <Folded label={m.claims_own()}>
        {logbook.claims.map((claim) => (
          <OwnClaimCard key={claim.id} claim={claim} />
        ))}
      </Folded>
      {dialog}
    </>
  );
}

function Folded({ label, children }: { label: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <details className="group">
      <summary className="flex h-11 list-none items-center justify-between px-1 font-medium text-muted">
        {m.kit_with_count({ label, count: children.length })}
        <ChevronDown className="group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4">{children}</div>
    </details>
  );
}
