import { needsManager } from "@hamper/domain/orders/check-take-back";
import { latestMove, standingEvents } from "@hamper/domain/orders/moves";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useAccount } from "../../../account/queries.ts";
import { api } from "../../../api.ts";
import { Banner } from "../../../components/banner.tsx";
import { Dialog, DialogActions } from "../../../components/dialog.tsx";
import { Instant } from "../../../components/orders/cells.tsx";
import { Loaded } from "../../../components/states.tsx";
import { describeActor, describeEvent } from "../describe-event.ts";
import { TakeBackForm } from "./take-back-form.tsx";

type Props = { order: Pick<OrderView, "id" | "ref_no">; eventIds?: number[]; onClose: () => void };

/** Names the moves, or else the latest. They are read once, so a move made meanwhile is never taken back unseen. */
export function TakeBackDialog({ order: { id, ref_no: reference }, eventIds, onClose }: Props): ReactNode {
  const { role } = useAccount();
  const params = { id };
  const query = useQuery({
    queryKey: ["take-back", id],
    queryFn: () =>
      Promise.all([api("GET /api/orders/:id", { params }), api("GET /api/orders/:id/history", { params })]),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Dialog title={m.take_back_title({ reference })} onClose={onClose}>
      <Loaded query={query}>
        {([order, history]) => {
          const named = eventIds ?? [latestMove(history)?.id];
          const moves = standingEvents(history).filter((entry) => named.includes(entry.id));
          if (moves.length === 0) return <Refused reason={m.take_back_nothing()} />;
          return (
            <>
              <ol className="grid gap-2 rounded-sm border bg-canvas px-3 py-2">
                {moves.map((move) => (
                  <li key={move.id} className="wrap-anywhere">
                    <p className="font-medium">{describeEvent(move)}</p>
                    <p className="text-muted text-xs">
                      <bdi>{describeActor(move)}</bdi> · <Instant at={move.at} />
                    </p>
                  </li>
                ))}
              </ol>
              {needsManager(order.stage, role) ? (
                <Refused reason={m.take_back_needs_manager()} />
              ) : (
                <TakeBackForm order={order} moves={moves} onClose={onClose} />
              )}
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function Refused({ reason }: { reason: string }): ReactNode {
  return (
    <>
      <Banner tone="warning">{reason}</Banner>
      <DialogActions closeLabel={m.done()} />
    </>
  );
}
