import type { Reason } from "@hamper/domain/gamification/ledger";
import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { Coins } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../components/badge.tsx";
import { Button } from "../../components/button.tsx";
import { classes } from "../../components/classes.ts";
import { Instant } from "../../components/orders/cells.tsx";
import { EmptyState, FailedState, LoadingState } from "../../components/states.tsx";
import { useLedger } from "./queries.ts";

export const reasonLabels: Record<Reason, () => string> = {
  accept: m.ledger_accept,
  job: m.ledger_job,
  five_stars: m.ledger_five_stars,
  on_time_pickup: m.ledger_on_time_pickup,
  on_time_delivery: m.ledger_on_time_delivery,
  first_responder: m.quest_first_responder,
  rating_booster: m.quest_rating_booster,
  kpi_master: m.quest_kpi_master,
};

export function Ledger({ personId }: { personId: string }): ReactNode {
  const { data: lines, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useLedger(personId);
  if (!lines) return error ? <FailedState error={error} onRetry={() => refetch()} /> : <LoadingState />;
  if (lines.length === 0) return <EmptyState icon={Coins} title={m.ledger_empty()} />;
  return (
    <>
      <ul className="-my-2 divide-y">
        {lines.map(({ id, reason, points, reference, at }) => (
          <li key={id} className="flex items-center gap-3 py-2 tabular-nums">
            <div className="min-w-0 flex-1">
              <p>{reasonLabels[reason]()}</p>
              <p className="flex gap-2 text-muted text-xs">
                {reference}
                <Instant at={at} />
              </p>
            </div>
            {points < 0 && <Badge>{m.ledger_reversed()}</Badge>}
            <bdi dir="ltr" className={classes("font-semibold", points < 0 ? "text-danger" : "text-success")}>
              {formatNumber(points, { signDisplay: "always" })}
            </bdi>
          </li>
        ))}
      </ul>
      {hasNextPage && (
        <Button busy={isFetchingNextPage} onClick={() => fetchNextPage()}>
          {m.show_more()}
        </Button>
      )}
    </>
  );
}
