import { type Handover, handovers } from "@hamper/domain/orders/handover";
import { m } from "@hamper/messages";
import { ConciergeBell, DoorClosed, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { ChoiceGroup } from "../components/choice-group.tsx";

type Props = {
  legend: string;
  /** Each flow words the three handovers in its own way. */
  labels: Record<Handover, () => string>;
  recommended?: Handover;
  value: Handover;
  onChange: (handover: Handover) => void;
};

const icons: Record<Handover, ReactNode> = {
  "in-person": <UserRound />,
  outside: <DoorClosed />,
  reception: <ConciergeBell />,
};

export function HandoverChoice({ labels, recommended, ...group }: Props): ReactNode {
  const choices = handovers.map((value) => ({
    value,
    label: (
      <>
        {icons[value]}
        <span>
          {labels[value]()} {value === recommended && <small>{m.five_recommended()}</small>}
        </span>
      </>
    ),
  }));
  return <ChoiceGroup layout="tiles" choices={choices} {...group} />;
}
