import type { BoardRow } from "@hamper/domain/boards/board-page";
import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import { CheckCheck, UserCheck } from "lucide-react";
import type { ReactNode } from "react";
import { BoardFilters } from "../../components/boards/board-filters.tsx";
import { BoardTable } from "../../components/boards/board-table.tsx";
import { BoardTabs } from "../../components/boards/board-tabs.tsx";
import { BulkButton } from "../../components/boards/bulk/bulk-button.tsx";
import { type Offer, orderOffer } from "../../components/boards/offers.ts";
import { useBoard } from "../../components/boards/use-board.ts";
import { Page } from "../../components/page.tsx";
import { EmptyState } from "../../components/states.tsx";
import { newBookingColumns } from "./new-booking-columns.tsx";

export function NewBookingsPage(): ReactNode {
  const { show = "new", ...search } = useSearch({ from: "/_shell/bookings/new" });
  const board = useBoard("new", { ...search, show });

  const actions = show !== "quote_sent" && (
    <>
      <BulkButton board={board} action="accept_and_assign" icon={UserCheck}>
        {m.bulk_auto_assign()}
      </BulkButton>
      <BulkButton board={board} action="accept" icon={CheckCheck} variant="primary">
        {m.bulk_accept()}
      </BulkButton>
    </>
  );
  const empty =
    show === "new" ? (
      <EmptyState title={m.board_new_empty()} description={m.board_new_empty_hint()} />
    ) : (
      <EmptyState title={m.board_quotes_empty()} description={m.board_quotes_empty_hint()} />
    );
  return (
    <Page title={m.board_new_title()} description={m.board_new_description()} actions={actions}>
      <BoardTabs board={board}>
        <BoardFilters board={board} byDay />
        <BoardTable
          tickable
          board={board}
          label={m.board_new_title()}
          columns={newBookingColumns()}
          offer={offerWithReject}
          empty={empty}
        />
      </BoardTabs>
    </Page>
  );
}

function offerWithReject(row: BoardRow): Offer {
  const { main, others } = orderOffer(row);
  return { main, canReject: true, others: others.filter((step) => step !== "reject") };
}
