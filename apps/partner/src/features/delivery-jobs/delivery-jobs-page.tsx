import type { BoardRow } from "@hamper/domain/boards/board-page";
import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import { Send, Truck, UserCheck } from "lucide-react";
import type { ReactNode } from "react";
import { BoardCounters } from "../../components/boards/board-counters.tsx";
import { BoardFilters } from "../../components/boards/board-filters.tsx";
import { BoardTable } from "../../components/boards/board-table.tsx";
import { BulkButton } from "../../components/boards/bulk/bulk-button.tsx";
import {
  addressColumn,
  type BoardColumn,
  customerColumn,
  referenceColumn,
  slotColumn,
  statusColumn,
  technicianColumn,
} from "../../components/boards/columns.tsx";
import { PlannerButton } from "../../components/boards/planner-button.tsx";
import { useBoard } from "../../components/boards/use-board.ts";
import { Amount, Instant } from "../../components/orders/cells.tsx";
import { Page } from "../../components/page.tsx";
import { EmptyState } from "../../components/states.tsx";

export function DeliveryJobsPage(): ReactNode {
  const board = useBoard("delivery", useSearch({ from: "/_shell/bookings/delivery" }));

  const actions = (
    <>
      <PlannerButton scope="deliveries" date={board.search.date} />
      <BulkButton board={board} action="assign" icon={UserCheck}>
        {m.bulk_auto_assign()}
      </BulkButton>
      <BulkButton board={board} action="dispatch" icon={Send} variant="primary">
        {m.bulk_dispatch_all_ready()}
      </BulkButton>
    </>
  );
  const columns: BoardColumn[] = [
    slotColumn(m.board_time_slot()),
    referenceColumn(),
    customerColumn(),
    addressColumn(),
    technicianColumn(),
    {
      header: m.board_amount_to_collect(),
      sort: "due",
      fold: { under: "reference", turn: 4 },
      align: "end",
      cell: amountToCollect,
    },
    statusColumn({ note: handoverTime }),
  ];
  return (
    <Page title={m.board_delivery_title()} description={m.board_delivery_description()} actions={actions}>
      <BoardCounters board={board} />
      <BoardFilters board={board} byTechnician byDay />
      <BoardTable
        tickable
        board={board}
        label={m.board_delivery_table()}
        columns={columns}
        empty={
          <EmptyState
            icon={Truck}
            title={board.search.show ? m.board_planned_empty() : m.board_delivery_empty()}
            description={m.board_delivery_empty_hint()}
          />
        }
      />
    </Page>
  );
}

function amountToCollect({ order, paysByCard }: BoardRow): ReactNode {
  if (order.balance_due <= 0) return <span className="text-muted">{m.board_paid()}</span>;
  return paysByCard ? m.card_charge_saved() : <Amount aed={order.balance_due} />;
}

function handoverTime({ order: { delivery_leg } }: BoardRow): ReactNode {
  return delivery_leg.finished_at && <Instant at={delivery_leg.finished_at} />;
}
