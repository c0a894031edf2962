import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { BoardCounters } from "../../components/boards/board-counters.tsx";
import { BoardFilters } from "../../components/boards/board-filters.tsx";
import { BoardTable } from "../../components/boards/board-table.tsx";
import {
  addressColumn,
  customerColumn,
  referenceColumn,
  serviceColumn,
  slotColumn,
  statusColumn,
  technicianColumn,
} from "../../components/boards/columns.tsx";
import { useBoard } from "../../components/boards/use-board.ts";
import { Page } from "../../components/page.tsx";
import { EmptyState } from "../../components/states.tsx";

export function AcceptedBookingsPage(): ReactNode {
  const board = useBoard("accepted", useSearch({ from: "/_shell/bookings/accepted" }));
  const columns = [
    referenceColumn(),
    customerColumn(),
    serviceColumn(),
    slotColumn(m.board_next_stop(), { withLeg: true }),
    addressColumn(),
    technicianColumn(),
    statusColumn({ exact: true }),
  ];
  return (
    <Page title={m.board_accepted_title()} description={m.board_accepted_description()}>
      <BoardCounters board={board} />
      <BoardFilters board={board} byTechnician byDay />
      <BoardTable
        board={board}
        label={m.board_accepted_title()}
        columns={columns}
        empty={
          <EmptyState
            title={board.search.show ? m.board_planned_empty() : m.board_accepted_empty()}
            description={m.board_accepted_empty_hint()}
          />
        }
      />
    </Page>
  );
}
