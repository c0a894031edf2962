import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { BoardTable } from "./board-table.tsx";
import {
  addressColumn,
  customerColumn,
  referenceColumn,
  serviceColumn,
  slotColumn,
  statusColumn,
  technicianColumn,
} from "./columns.tsx";
import { stopOffer } from "./offers.ts";
import type { OpenBoard } from "./use-board.ts";

type Props = { board: OpenBoard; label: string; tickable?: boolean; empty: ReactNode };

/** A table whose rows are stops, so that one order may appear twice. */
export function StopTable(props: Props): ReactNode {
  return (
    <BoardTable
      {...props}
      columns={[
        slotColumn(m.board_time_slot(), { withLeg: true }),
        referenceColumn(),
        serviceColumn(),
        customerColumn(),
        addressColumn(),
        technicianColumn(),
        statusColumn(),
      ]}
      offer={stopOffer}
      rowLabel={({ order, leg }) => m.board_stop_label({ reference: order.ref_no, leg: legLabels[leg]() })}
    />
  );
}
