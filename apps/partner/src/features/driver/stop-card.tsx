import { describeExpected } from "@hamper/domain/planner/expected-time";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { isOverdue } from "@hamper/domain/stops/arrange-stops";
import type { StopChange } from "@hamper/domain/stops/round-changes";
import { isOpen, type Stop } from "@hamper/domain/stops/stop";
import { describeTap } from "@hamper/domain/stops/tap";
import { describeInstant, describeSlot } from "@hamper/domain/time/describe-time";
import { isLoadable, isLoaded } from "@hamper/domain/vans/loading";
import { m } from "@hamper/messages";
import { CircleCheck, CircleSlash } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../components/badge.tsx";
import { Banner } from "../../components/banner.tsx";
import { classes } from "../../components/classes.ts";
import { SameDayBadge } from "../../components/same-day-badge.tsx";
import { changeLabels } from "./news-notice.tsx";
import { NotLoadedWarning } from "./not-loaded-warning.tsx";
import { StopActions, UndoButton } from "./stop-actions.tsx";
import { StopDetails } from "./stop-details.tsx";
import type { OpenDialog } from "./use-stop-dialog.tsx";

type Props = {
  stop: Stop;
  now: Date;
  isNext: boolean;
  unsent: boolean;
  /** Those that have yet to be read. */
  changes: StopChange[];
  onOpen: OpenDialog;
};

export function StopCard({ stop, now, isNext, unsent, changes, onOpen }: Props): ReactNode {
  const leg = legLabels[stop.leg]();
  return (
    <article
      aria-label={m.stops_card({ leg, reference: stop.reference })}
      className={classes(
        "card grid grid-cols-1 gap-3 p-4",
        isNext && "border-brand-text ring-1 ring-brand-text",
      )}
    >
      <div className="flex flex-wrap items-center gap-1.5">
        <Badge tone={stop.leg === "pickup" ? "info" : "progress"}>{leg}</Badge>
        {isOpen(stop) &&
          changes.map(({ kind }) => (
            <Badge key={kind} tone="warning">
              {changeLabels[kind]()}
            </Badge>
          ))}
        {stop.practice && <Badge tone="info">{m.practice()}</Badge>}
        {stop.urgent && isOpen(stop) && <Badge tone="danger">{m.urgent()}</Badge>}
        {stop.sameDay && isOpen(stop) && <SameDayBadge />}
        {isOverdue(stop, now) && <Badge tone="warning">{m.overdue()}</Badge>}
        {stop.state === "started" && <Badge tone="brand">{m.stops_state_started()}</Badge>}
        {stop.state === "arrived" && <Badge tone="brand">{m.stops_arrived()}</Badge>}
        {isLoadable(stop) && isLoaded(stop) && <Badge tone="success">{m.van_loaded()}</Badge>}
        {unsent && <Badge>{m.stops_waiting()}</Badge>}
        <span className="ms-auto text-muted text-sm tabular-nums">{stop.reference}</span>
      </div>
      {isOpen(stop) ? (
        <>
          <div>
            <h2 className="font-semibold text-xl tabular-nums">
              {describeSlot(stop.date, stop.time, now, stop.evening)}
            </h2>
            <p className="text-muted">{describeExpected(stop.expectedAt, now)}</p>
          </div>
          {stop.claimed && <Banner tone="warning">{m.stops_claimed()}</Banner>}
          <StopDetails stop={stop} now={now} />
          <NotLoadedWarning stop={stop} />
          <StopActions stop={stop} now={now} isNext={isNext} onOpen={onOpen} />
        </>
      ) : (
        <Ending stop={stop} now={now} />
      )}
    </article>
  );
}

function Ending({ stop, now }: Pick<Props, "stop" | "now">): ReactNode {
  const completed = stop.state === "completed";
  const Icon = completed ? CircleCheck : CircleSlash;
  return (
    <div className="flex items-center gap-3">
      <Icon className={classes("size-6", completed ? "text-success" : "text-muted")} />
      <div className="min-w-0 flex-1">
        <h2 className="font-medium">{describeEnding(stop)}</h2>
        <p className="wrap-anywhere text-muted text-sm">
          <bdi>{stop.customerName}</bdi>
          {stop.finishedAt && ` · ${describeInstant(new Date(stop.finishedAt), now)}`}
        </p>
      </div>
      <UndoButton stop={stop} now={now} variant="secondary" />
    </div>
  );
}

function describeEnding({ state, leg, bagCount }: Stop): string {
  if (state === "failed") return m.stops_fail();
  if (state === "called_off") return m.stops_state_called_off();
  if (bagCount !== null) return describeTap({ leg, deed: { kind: "complete", bagCount } });
  return leg === "pickup" ? m.stops_collected() : m.stops_delivered();
}
