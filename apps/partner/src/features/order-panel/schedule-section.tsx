import { handoverLabelsOf } from "@hamper/domain/orders/flow-handover-labels";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { describeShownSlot } from "@hamper/domain/orders/shown-slot";
import { type LegKind, legKinds, legLabels } from "@hamper/domain/scheduling/leg-kind";
import { describeInstant } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { Check, UserPen } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../components/button.tsx";
import { useSteps } from "../../components/orders/actions/use-steps.tsx";
import { Section } from "../../components/section.tsx";
import { AgreedSlot } from "./agreed-slot.tsx";
import { EditButton } from "./edits/edit-button.tsx";
import { openLegs, RescheduleDialog } from "./edits/reschedule-dialog.tsx";

const assignLabels = { pickup: m.panel_assign_pickup, delivery: m.panel_assign_delivery };

export function ScheduleSection({ order }: { order: OrderView }): ReactNode {
  const steps = useSteps();
  const open = openLegs(order);
  const reschedule = open.length > 0 && (
    <EditButton order={order} dialog={RescheduleDialog}>
      {m.panel_reschedule()}
    </EditButton>
  );
  return (
    <Section title={m.panel_schedule()} actions={reschedule}>
      <div className="grid gap-2 sm:grid-cols-2">
        {legKinds.map((kind) => (
          <LegCard key={kind} order={order} kind={kind}>
            {open.includes(kind) && (
              <IconButton
                size="sm"
                icon={UserPen}
                label={assignLabels[kind]()}
                onClick={() => steps.start(order, `assign_${kind}`)}
                className="absolute end-1 top-1"
              />
            )}
          </LegCard>
        ))}
      </div>
      {steps.dialog}
    </Section>
  );
}

function LegCard({
  order,
  kind,
  children,
}: {
  order: OrderView;
  kind: LegKind;
  children: ReactNode;
}): ReactNode {
  const { status, technician, finished_at, bag_count, mode } = order[`${kind}_leg`];
  const now = new Date();
  const agreed = kind === "delivery" && order.agreed_delivery;
  return (
    <div className="relative grid content-start gap-0.5 rounded-sm border bg-canvas p-3 text-muted">
      <h3 className="text-xs">{legLabels[kind]()}</h3>
      <p className={status === "cancelled" ? "line-through" : "font-medium text-ink tabular-nums"}>
        {describeShownSlot(order, kind, now)}
      </p>
      {agreed && <AgreedSlot {...agreed} />}
      <p>
        {mode === "counter"
          ? m.switch_at_shop()
          : handoverLabelsOf[order.flow][kind][order[`${kind}_option`]]()}
      </p>
      {technician && <p>{m.panel_technician({ name: technician.name })}</p>}
      {bag_count !== null && <p>{m.panel_bags({ count: bag_count })}</p>}
      {status === "completed" && finished_at && (kind === "delivery" || order.source !== "carried_over") && (
        <p className="mt-1 flex items-center gap-1 text-success text-xs">
          <Check className="size-3.5" />
          {m.panel_leg_done({ time: describeInstant(new Date(finished_at), now) })}
        </p>
      )}
      {children}
    </div>
  );
}
