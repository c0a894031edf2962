import type { BoardRow } from "@hamper/domain/boards/board-page";
import { clockText } from "@hamper/domain/time/clock";
import { dubaiMinute } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { useStopsAtRisk } from "./use-stops-at-risk.ts";

/** Says that a row's stop will miss its slot, and when it is expected. */
export function RiskMark({ row }: { row: BoardRow }): ReactNode {
  const { status } = row.order[`${row.leg}_leg`];
  const isToBeDriven = status === "assigned" || status === "in_progress";
  return isToBeDriven && !row.overdue && <Mark row={row} />;
}

function Mark({ row }: { row: BoardRow }): ReactNode {
  const stop = useStopsAtRisk().find(({ orderId, leg }) => orderId === row.order.id && leg === row.leg);
  if (!stop) return null;
  return (
    <>
      <span className="font-medium text-warning">{m.board_risk()}</span>
      <span className="text-warning tabular-nums">
        {m.board_risk_expected({ time: clockText(dubaiMinute(new Date(stop.expectedAt))) })}
      </span>
    </>
  );
}
