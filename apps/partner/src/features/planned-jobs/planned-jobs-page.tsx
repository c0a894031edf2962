import type { BoardRow } from "@hamper/domain/boards/board-page";
import { nextSteps } from "@hamper/domain/boards/next-steps";
import { m } from "@hamper/messages";
import { Link, useSearch } from "@tanstack/react-router";
import { CalendarRange, Send, UserCheck } from "lucide-react";
import type { ReactNode } from "react";
import { BoardFilters } from "../../components/boards/board-filters.tsx";
import { BoardTable } from "../../components/boards/board-table.tsx";
import { BoardTabs } from "../../components/boards/board-tabs.tsx";
import { BulkButton } from "../../components/boards/bulk/bulk-button.tsx";
import {
  addressColumn,
  customerColumn,
  referenceColumn,
  serviceColumn,
  slotColumn,
  statusColumn,
  technicianColumn,
} from "../../components/boards/columns.tsx";
import { type Offer, orderOffer } from "../../components/boards/offers.ts";
import { PlannerButton } from "../../components/boards/planner-button.tsx";
import { useBoard } from "../../components/boards/use-board.ts";
import { Button } from "../../components/button.tsx";
import { Page } from "../../components/page.tsx";
import { EmptyState } from "../../components/states.tsx";

export function PlannedJobsPage(): ReactNode {
  const { show = "planned", ...search } = useSearch({ from: "/_shell/bookings/planned" });
  const board = useBoard("planned", { ...search, show });
  const bulk = { planned: "dispatch", unassigned: "assign" } as const;
  const action = show === "planned" || show === "unassigned" ? bulk[show] : undefined;

  const actions = (
    <>
      <Button asChild icon={CalendarRange}>
        <Link to="/bookings/planned/schedule">{m.week_title()}</Link>
      </Button>
      <PlannerButton scope="pickups" date={search.date} />
      {action && (
        <BulkButton
          board={board}
          action={action}
          icon={action === "assign" ? UserCheck : Send}
          variant="primary"
        >
          {action === "assign" ? m.bulk_auto_assign() : m.bulk_dispatch_all()}
        </BulkButton>
      )}
    </>
  );
  const columns = [
    referenceColumn(),
    slotColumn(m.board_next_stop(), { withLeg: true }),
    serviceColumn(),
    customerColumn(),
    addressColumn(),
    technicianColumn(),
    statusColumn({ exact: !action }),
  ];
  return (
    <Page title={m.board_planned_title()} description={m.board_planned_description()} actions={actions}>
      <BoardTabs board={board}>
        <BoardFilters board={board} byTechnician byDay />
        <BoardTable
          tickable={Boolean(action)}
          board={board}
          label={m.board_planned_title()}
          columns={columns}
          offer={plannedOffer}
          empty={<EmptyState title={m.board_planned_empty()} description={m.board_planned_empty_hint()} />}
        />
      </BoardTabs>
    </Page>
  );
}

function plannedOffer(row: BoardRow): Offer {
  if (row.status !== "pending_progress") return orderOffer(row);
  return { others: nextSteps(row.order), menuLabel: m.action_update_status() };
}
