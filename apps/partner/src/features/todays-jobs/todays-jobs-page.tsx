import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import { CalendarCheck, Send, UserCheck } from "lucide-react";
import type { ReactNode } from "react";
import { RiskBanner } from "../../components/boards/at-risk/risk-banner.tsx";
import { BoardCounters } from "../../components/boards/board-counters.tsx";
import { BoardFilters } from "../../components/boards/board-filters.tsx";
import { BulkButton } from "../../components/boards/bulk/bulk-button.tsx";
import { PlannerButton } from "../../components/boards/planner-button.tsx";
import { RunSheetsButton } from "../../components/boards/run-sheets-button.tsx";
import { StopTable } from "../../components/boards/stop-table.tsx";
import { useBoard } from "../../components/boards/use-board.ts";
import { Page } from "../../components/page.tsx";
import { EmptyState } from "../../components/states.tsx";

export function TodaysJobsPage(): ReactNode {
  const board = useBoard("today", useSearch({ from: "/_shell/bookings/today" }));

  const actions = (
    <>
      <RunSheetsButton technician={board.search.technician} />
      <PlannerButton scope="all" />
      <BulkButton board={board} action="assign" icon={UserCheck}>
        {m.bulk_auto_assign()}
      </BulkButton>
      <BulkButton board={board} action="dispatch" icon={Send} variant="primary">
        {m.bulk_dispatch_all()}
      </BulkButton>
    </>
  );
  return (
    <Page title={m.board_today_title()} description={m.board_today_description()} actions={actions}>
      <RiskBanner />
      <BoardCounters board={board} />
      <BoardFilters board={board} byTechnician />
      <StopTable
        tickable
        board={board}
        label={m.board_today_table()}
        empty={
          <EmptyState
            icon={CalendarCheck}
            title={board.search.show ? m.board_planned_empty() : m.board_today_empty()}
            description={m.board_today_empty_hint()}
          />
        }
      />
    </Page>
  );
}
