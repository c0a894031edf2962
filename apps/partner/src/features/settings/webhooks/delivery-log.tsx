import { deliveryDays } from "@hamper/domain/webhooks/delivery";
import type { Webhook } from "@hamper/domain/webhooks/webhook";
import { m } from "@hamper/messages";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { Button } from "../../../components/button.tsx";
import { Sheet } from "../../../components/sheet.tsx";
import { EmptyState, FailedState, LoadingState } from "../../../components/states.tsx";
import { toast, toastFailure } from "../../../components/toast.tsx";
import { useWrite } from "../../../components/use-write.ts";
import { DeliveryItem } from "./delivery-item.tsx";
import { thenRefresh, useDeliveries } from "./queries.ts";

export function DeliveryLog({ webhook, onClose }: { webhook: Webhook; onClose: () => void }): ReactNode {
  const replay = useWrite({
    send: (_, key) => thenRefresh(api("POST /api/webhooks/:id/replay", { params: { id: webhook.id }, key })),
    onSuccess: (answer) => toast.success(m.hooks_replay_queued(answer)),
    onError: toastFailure,
  });
  return (
    <Sheet title={m.hooks_log()} onClose={onClose}>
      <div className="flex flex-wrap items-center gap-3 border-b p-4 md:px-5">
        <p className="flex-1 basis-56 text-muted text-xs">{m.hooks_log_hint({ days: deliveryDays })}</p>
        <Button size="sm" icon={RotateCw} busy={replay.isPending} onClick={() => replay.mutate()}>
          {m.hooks_replay_failed()}
        </Button>
      </div>
      <Deliveries webhookId={webhook.id} />
    </Sheet>
  );
}

function Deliveries({ webhookId }: { webhookId: string }): ReactNode {
  const log = useDeliveries(webhookId);
  if (!log.data)
    return log.error ? <FailedState error={log.error} onRetry={() => log.refetch()} /> : <LoadingState />;
  const deliveries = log.data.pages.flatMap(({ data }) => data);
  if (deliveries.length === 0) return <EmptyState title={m.hooks_log_empty()} />;
  return (
    <>
      {deliveries.map((delivery) => (
        <DeliveryItem key={delivery.id} webhookId={webhookId} delivery={delivery} />
      ))}
      {log.hasNextPage && (
        <Button className="m-4" busy={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
          {m.show_older()}
        </Button>
      )}
    </>
  );
}
