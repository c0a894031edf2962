import { hasReached, type Stage } from "@hamper/domain/orders/stages";
import { m } from "@hamper/messages";
import { Check } from "lucide-react";
import type { ReactNode } from "react";

const milestones: [Stage, () => string][] = [
  ["new", m.tracking_received],
  ["confirmed", m.status_confirmed],
  ["picked_up", m.status_picked_up],
  ["ready", m.status_ready],
  ["delivered", m.status_delivered],
];

export function OrderProgress({ stage }: { stage: Stage }): ReactNode {
  const latest = milestones.findLastIndex(([milestone]) => hasReached(stage, milestone));
  return (
    <ol className="card order-progress" aria-label={m.tracking_progress()}>
      {milestones.map(([milestone, label], index) => (
        <li key={milestone} data-reached={index <= latest} aria-current={index === latest && "step"}>
          <span>{index <= latest && <Check />}</span>
          {label()}
        </li>
      ))}
    </ol>
  );
}
