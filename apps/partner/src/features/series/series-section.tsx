import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Body } from "@hamper/domain/routes/call";
import { describeSkip } from "@hamper/domain/series/describe-skip";
import type { UpcomingPickup } from "@hamper/domain/series/series";
import { seriesTitle } from "@hamper/domain/series/series-title";
import { describeSlot } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../api.ts";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { someOrders } from "../../components/live-scope.ts";
import { refreshOrders } from "../../components/orders/queries.ts";
import { Section } from "../../components/section.tsx";
import { toastFailure } from "../../components/toast.tsx";
import { offerUndo } from "../../components/undo.tsx";
import { useWrite } from "../../components/use-write.ts";

/** The pickups that follow a recurring order, which the office can skip or stop for the customer. */
export function SeriesSection({ order }: { order: OrderView }): ReactNode {
  const params = { id: order.id };
  const queryClient = useQueryClient();
  const [asking, setAsking] = useState<"stop" | UpcomingPickup>();
  const { data: series } = useQuery({
    queryKey: ["orders", "series", order.id],
    meta: someOrders(({ after }) => after.repeats),
    queryFn: () => api("GET /api/orders/:id/series", { params }),
    enabled: order.frequency !== "once",
  });
  const refresh = (): Promise<void> => refreshOrders(queryClient);
  const skip = (body: Body<"POST /api/orders/:id/series/skip">, key: string): Promise<unknown> =>
    api("POST /api/orders/:id/series/skip", { params, body, key }).finally(refresh);
  const stopSeries = (key: string): Promise<unknown> =>
    api("POST /api/orders/:id/series/stop", { params, key }).finally(refresh);
  const restore = useWrite({
    send: (date: string, key) => skip({ date, skipped: false }, key),
    shown: series,
    onSuccess: (_, date) =>
      offerUndo(m.panel_saved({ reference: order.ref_no }), (key) => skip({ date }, key)),
    onError: toastFailure,
  });
  if (!series) return null;

  const stop = series.status !== "stopped" && (
    <Button size="sm" onClick={() => setAsking("stop")}>
      {m.series_stop()}
    </Button>
  );
  return (
    <Section title={seriesTitle(series)} actions={stop}>
      {series.status === "waiting" && <p className="text-muted">{m.series_waiting()}</p>}
      <ul className="grid gap-1 empty:hidden">
        {series.upcoming.map((pickup) => {
          const slot = describeSlot(pickup.date, pickup.time, new Date(), pickup.evening);
          return (
            <li key={pickup.order?.reference ?? pickup.date} className="flex items-center gap-2 tabular-nums">
              <span className={pickup.skipped ? "text-muted line-through" : undefined}>{slot}</span>
              <span className="me-auto text-muted">{pickup.order?.reference}</span>
              <Button
                size="sm"
                variant="ghost"
                aria-label={pickup.skipped ? m.series_restore_named({ slot }) : m.series_skip_named({ slot })}
                onClick={() => (pickup.skipped ? restore.mutate(pickup.date) : setAsking(pickup))}
              >
                {pickup.skipped ? m.series_restore() : m.series_skip()}
              </Button>
            </li>
          );
        })}
      </ul>
      {asking && (
        <ConfirmDialog
          danger
          title={asking === "stop" ? m.series_stop_title() : m.series_skip_title()}
          description={asking === "stop" ? m.series_stop_effect() : describeSkip(asking)}
          confirmLabel={asking === "stop" ? m.series_stop() : m.series_skip()}
          onConfirm={(_, key) => (asking === "stop" ? stopSeries(key) : skip({ date: asking.date }, key))}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Section>
  );
}
