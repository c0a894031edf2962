import type { Body } from "@hamper/domain/routes/call";
import { describeSkip } from "@hamper/domain/series/describe-skip";
import type { UpcomingPickup } from "@hamper/domain/series/series";
import { seriesTitle } from "@hamper/domain/series/series-title";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { useOrderLink } from "./order-link.ts";
import { AskSheet } from "./sheet.tsx";
import { useAttempt } from "./use-attempt.tsx";
import { writeOnce } from "./write-once.ts";

export function SeriesCard(): ReactNode {
  const { series, token, refresh } = useOrderLink();
  const { failure, run } = useAttempt();
  const [asking, setAsking] = useState<"stop" | UpcomingPickup>();
  if (!series) return null;

  async function skip(body: Body<"POST /api/order-links/:token/series/skip">): Promise<void> {
    await writeOnce({ token, part: "series", intent: body }, (key) =>
      api("POST /api/order-links/:token/series/skip", { params: { token }, body, key }),
    ).finally(refresh);
  }

  async function stop(): Promise<void> {
    await writeOnce({ token, part: "series", intent: "stop" }, (key) =>
      api("POST /api/order-links/:token/series/stop", { params: { token }, key }),
    ).finally(refresh);
  }

  function toggle(pickup: UpcomingPickup): void {
    if (pickup.skipped) run(() => skip({ date: pickup.date, skipped: false }));
    else setAsking(pickup);
  }

  return (
    <section className="card stack tight screen-only">
      <div className="card-heading">
        <h2>{seriesTitle(series)}</h2>
        {series.status !== "stopped" && (
          <button type="button" className="link" onClick={() => setAsking("stop")}>
            {m.series_stop()}
          </button>
        )}
      </div>
      {series.status === "waiting" && <p className="muted">{m.series_waiting()}</p>}
      {series.upcoming.length > 0 && (
        <ul className="rows">
          {series.upcoming.map((pickup) => (
            <Pickup
              key={pickup.order?.reference ?? pickup.date}
              {...pickup}
              onToggle={() => toggle(pickup)}
            />
          ))}
        </ul>
      )}
      {failure}
      {asking && (
        <AskSheet
          title={asking === "stop" ? m.series_stop_title() : m.series_skip_title()}
          confirmLabel={asking === "stop" ? m.series_stop() : m.series_skip()}
          keepLabel={m.booking_back()}
          onConfirm={() => (asking === "stop" ? stop() : skip({ date: asking.date }))}
          onClose={() => setAsking(undefined)}
        >
          <p>{asking === "stop" ? m.series_stop_effect() : describeSkip(asking)}</p>
        </AskSheet>
      )}
    </section>
  );
}

function Pickup({
  date,
  time,
  evening,
  skipped,
  order,
  onToggle,
}: UpcomingPickup & { onToggle: () => void }): ReactNode {
  const slot = describeSlot(date, time, new Date(), evening);
  return (
    <li className="series-pickup">
      {skipped ? <s>{slot}</s> : <span>{slot}</span>}
      {order && (
        <a href={order.link}>
          <bdi>{order.reference}</bdi>
        </a>
      )}
      <Button
        look="quiet"
        aria-label={skipped ? m.series_restore_named({ slot }) : m.series_skip_named({ slot })}
        onClick={onToggle}
      >
        {skipped ? m.series_restore() : m.series_skip()}
      </Button>
    </li>
  );
}
