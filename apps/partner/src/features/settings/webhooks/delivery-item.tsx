import { type Delivery, describeAttempt } from "@hamper/domain/webhooks/delivery";
import { eventLabels } from "@hamper/domain/webhooks/event";
import { m } from "@hamper/messages";
import { ChevronDown, RotateCw } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { api } from "../../../api.ts";
import { Badge, type Tone } from "../../../components/badge.tsx";
import { Instant } from "../../../components/orders/cells.tsx";
import { SendButton } from "./send-button.tsx";

const looks: Record<Delivery["status"], { tone: Tone; label: () => string }> = {
  pending: { tone: "warning", label: m.hooks_status_pending },
  delivered: { tone: "success", label: m.hooks_status_delivered },
  failed: { tone: "danger", label: m.hooks_status_failed },
};

export function DeliveryItem({ webhookId, delivery }: { webhookId: string; delivery: Delivery }): ReactNode {
  const { id, payload, status, attempts, nextAttemptAt } = delivery;
  return (
    <details className="group border-b">
      <summary className="flex items-center gap-3 px-4 py-2 -outline-offset-2 hover:bg-canvas md:px-5">
        <span className="grid flex-1">
          <span className="font-medium">{eventLabels[payload.type]()}</span>
          <span className="flex gap-2 text-muted text-xs">
            <Instant at={payload.timestamp} />
            <bdi>{String(payload.data.ref_no ?? payload.data.number ?? "")}</bdi>
          </span>
        </span>
        <Badge tone={looks[status].tone}>{looks[status].label()}</Badge>
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      <div className="grid gap-3 px-4 pt-1 pb-4 md:px-5">
        <div className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 [&>time]:text-muted">
          {attempts.map((attempt, index) => (
            <Fragment key={index}>
              <Instant at={attempt.at} />
              <span>{describeAttempt(attempt)}</span>
            </Fragment>
          ))}
          {nextAttemptAt && (
            <>
              <Instant at={nextAttemptAt} />
              <span>{m.hooks_next_attempt()}</span>
            </>
          )}
        </div>
        <pre dir="ltr" className="wrap-anywhere whitespace-pre-wrap rounded-sm border bg-canvas p-3 text-xs">
          {`webhook-id: ${id}\n\n${JSON.stringify({ type: payload.type, timestamp: payload.timestamp, data: payload.data }, null, 2)}`}
        </pre>
        <SendButton
          icon={RotateCw}
          deliver={(key) =>
            api("POST /api/webhooks/:id/deliveries/:deliveryId/replay", {
              params: { id: webhookId, deliveryId: id },
              key,
            })
          }
          className="justify-self-start"
        >
          {m.hooks_replay()}
        </SendButton>
      </div>
    </details>
  );
}
