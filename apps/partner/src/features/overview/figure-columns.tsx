import { toAed } from "@hamper/domain/money/fils";
import type { FigureRow, FigureSortKey } from "@hamper/domain/overview/overview";
import type { Figure } from "@hamper/domain/overview/tally";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { m } from "@hamper/messages";
import {
  Amount,
  CustomerCell,
  Instant,
  ReferenceCell,
  ServicesCell,
} from "../../components/orders/cells.tsx";
import { StatusBadge } from "../../components/orders/status-badge.tsx";
import type { Column } from "../../components/table/column.ts";
import { TwoLines } from "../../components/table/two-lines.tsx";

export function figureColumns(figure: Figure, rows: FigureRow[]): Column<FigureRow, FigureSortKey>[] {
  const stop: Column<FigureRow, FigureSortKey> = {
    header: m.overview_stop(),
    sort: "stop",
    cell: ({ order, leg }) =>
      leg && (
        <TwoLines
          first={legLabels[leg]()}
          second={order[`${leg}_leg`].technician?.name ?? m.action_nobody()}
        />
      ),
  };
  const amount: Column<FigureRow, FigureSortKey> =
    figure === "delivered"
      ? {
          header: m.overview_revenue(),
          sort: "revenue",
          align: "end",
          cell: (row) => <Amount aed={toAed(row.revenueFils)} />,
        }
      : {
          header: m.total(),
          sort: "total",
          align: "end",
          cell: ({ order }) => <Amount aed={order.total_amount} />,
        };
  return [
    {
      header: m.jobs_reference(),
      sort: "reference",
      card: "title",
      cell: ({ order }) => <ReferenceCell order={order} />,
    },
    {
      header: m.overview_counted_at(),
      sort: "counted",
      fold: { under: "reference", turn: 1 },
      cell: ({ at }) => <Instant at={at} />,
    },
    {
      header: m.customer(),
      sort: "customer",
      className: "max-w-48",
      cell: ({ order }) => <CustomerCell order={order} />,
    },
    {
      header: m.service(),
      sort: "service",
      fold: { under: "customer", turn: 2 },
      className: "min-w-28 max-w-56",
      cell: ({ order }) => <ServicesCell services={order.services} />,
    },
    ...(rows.some(({ leg }) => leg) ? [stop] : []),
    amount,
    {
      header: m.jobs_status(),
      sort: "status",
      card: "corner",
      cell: ({ order }) => <StatusBadge status={order.status} />,
    },
  ];
}
