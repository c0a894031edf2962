import { type BoardRow, boardPageSize } from "@hamper/domain/boards/board-page";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { OfflineBanner } from "../banner.tsx";
import { NoMatch } from "../no-match.tsx";
import { useSteps } from "../orders/actions/use-steps.tsx";
import { useOpenOrder } from "../orders/order-link.tsx";
import { Loaded } from "../states.tsx";
import type { Column } from "../table/column.ts";
import { DataTable } from "../table/data-table.tsx";
import { type Offer, orderOffer } from "./offers.ts";
import { RowActions } from "./row-actions.tsx";
import type { OpenBoard } from "./use-board.ts";

type Props = {
  board: OpenBoard;
  label: string;
  /** Actions is added after these. */
  columns: Column<BoardRow>[];
  offer?: (row: BoardRow) => Offer;
  rowLabel?: (row: BoardRow) => string;
  /** Gives rows a tick box, for a screen that has bulk buttons. */
  tickable?: boolean;
  empty: ReactNode;
};

const noFilter = { q: undefined, technician: undefined, date: undefined };

export function BoardTable({
  board: { name, search, filter, query, selection, change },
  label,
  columns,
  offer = orderOffer,
  rowLabel = ({ order }) => order.ref_no,
  tickable,
  empty,
}: Props): ReactNode {
  const steps = useSteps();
  const openOrder = useOpenOrder();
  const actions: Column<BoardRow> = {
    header: m.jobs_actions(),
    card: "footer",
    align: "end",
    // Stays in reach when a narrow window makes the table scroll.
    className: "sticky end-0 w-0 bg-inherit",
    cell: (row) => <RowActions order={row.order} offer={offer(row)} steps={steps} />,
  };
  const isFiltered = name !== "schedule" && (search.q || search.technician || search.date || search.page);

  return (
    <div className="flex flex-col gap-4 [:where(&)_tr]:bg-surface">
      {query.error && query.data && <OfflineBanner />}
      <Loaded query={query}>
        {({ rows, total, nextCursor }) => (
          <DataTable
            label={label}
            columns={[...columns, actions]}
            rows={rows}
            view={[filter, search.page]}
            rowLabel={rowLabel}
            onOpen={({ order }) => openOrder(order.id)}
            selection={tickable ? selection : undefined}
            empty={
              isFiltered ? <NoMatch title={m.jobs_no_match()} onClear={() => change(noFilter)} /> : empty
            }
            paging={{ nextCursor, stale: query.isPlaceholderData, total, pageSize: boardPageSize }}
          />
        )}
      </Loaded>
      {steps.dialog}
    </div>
  );
}
