import { handoverLabels } from "@hamper/domain/orders/handover";
import { type LegKind, legKinds, legLabels } from "@hamper/domain/orders/leg";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { describeInstant, describeSlot } from "@hamper/domain/scheduling/describe-time";
import { m } from "@hamper/messages";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "../../components/section.tsx";

export function ScheduleSection({ order }: { order: OrderView }): ReactNode {
  return (
    <Section title={m.panel_schedule()}>
      <div className="grid gap-2 sm:grid-cols-2">
        {legKinds.map((kind) => (
          <LegCard key={kind} order={order} kind={kind} />
        ))}
      </div>
    </Section>
  );
}

function LegCard({ order, kind }: { order: OrderView; kind: LegKind }): ReactNode {
  const { status, technician, finished_at, bag_count } = order[`${kind}_leg`];
  const now = new Date();
  return (
    <div className="grid content-start gap-0.5 rounded-sm border bg-canvas p-3 text-muted">
      <h3 className="text-xs">{legLabels[kind]()}</h3>
      <p className={status === "cancelled" ? "line-through" : "font-medium text-ink tabular-nums"}>
        {describeSlot(order[`${kind}_date`], order[`${kind}_time`], now)}
      </p>
      <p>{handoverLabels[kind][order[`${kind}_option`]]()}</p>
      {technician && <p>{m.panel_technician({ name: technician.name })}</p>}
      {bag_count !== null && <p>{m.panel_bags({ count: bag_count })}</p>}
      {status === "completed" && finished_at && (
        <p className="mt-1 flex items-center gap-1 text-success text-xs">
          <Check className="size-3.5" />
          {m.panel_leg_done({ time: describeInstant(new Date(finished_at), now) })}
        </p>
      )}
    </div>
  );
}
