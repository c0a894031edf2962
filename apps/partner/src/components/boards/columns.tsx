import { formatAddress } from "@hamper/domain/addresses/address";
import type { BoardRow, BoardSortKey } from "@hamper/domain/boards/board-page";
import { shownAddress } from "@hamper/domain/orders/shown-address";
import { hasReached } from "@hamper/domain/orders/stages";
import { legLabels } from "@hamper/domain/scheduling/leg-kind";
import { describeDay, describeWindow } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Badge, Dot } from "../badge.tsx";
import { CustomerCell, ReferenceCell, ServicesCell } from "../orders/cells.tsx";
import { StatusBadge } from "../orders/status-badge.tsx";
import type { Column } from "../table/column.ts";
import { TwoLines } from "../table/two-lines.tsx";
import { RiskMark } from "./at-risk/risk-mark.tsx";
import { boardStatusLooks } from "./board-statuses.ts";

// A column with `max-w-0` takes its share of the spare width and cuts long text, never widening the table.
export type BoardColumn = Column<BoardRow, BoardSortKey>;

export function referenceColumn(): BoardColumn {
  return {
    header: m.jobs_reference(),
    sort: "reference",
    card: "title",
    cell: ({ order }) => <ReferenceCell order={order} />,
  };
}

export function customerColumn(header: string = m.customer()): BoardColumn {
  return {
    header,
    sort: "customer",
    className: "@max-[56rem]:w-[26%] w-[17%] min-w-32 max-w-0",
    cell: ({ order }) => <CustomerCell order={order} />,
  };
}

export function serviceColumn(): BoardColumn {
  return {
    header: m.service(),
    sort: "service",
    fold: { under: "reference", turn: 1 },
    className: "w-[16%] min-w-28",
    cell: ({ order }) => <ServicesCell services={order.services} />,
  };
}

export function addressColumn(): BoardColumn {
  return {
    header: m.address(),
    sort: "address",
    fold: { under: "customer", turn: 2 },
    className: "w-[18%] min-w-28 max-w-0",
    cell: ({ order, leg }) => {
      const address = shownAddress(order, leg);
      return order.delivery_leg.mode === "counter"
        ? m.switch_collects()
        : address && (
            <div title={formatAddress(address)}>
              <TwoLines first={<bdi>{address.street}</bdi>} second={<bdi>{address.area}</bdi>} />
            </div>
          );
    },
  };
}

export function technicianColumn(): BoardColumn {
  return {
    header: m.role_technician(),
    sort: "technician",
    fold: { under: "slot", turn: 3 },
    className: "w-[12%] min-w-22 max-w-0",
    cell: ({ order, leg }) => {
      const name = order[`${leg}_leg`].technician?.name;
      return name ? (
        <span className="wrap-anywhere line-clamp-2 @max-[56rem]:line-clamp-none" title={name}>
          <bdi>{name}</bdi>
        </span>
      ) : (
        <span className="in-data-folded:hidden text-muted">–</span>
      );
    },
  };
}

/** When the row's stop is due. With `withLeg`, also whether it is a pickup or a delivery. */
export function slotColumn(header: string, { withLeg = false } = {}): BoardColumn {
  return {
    header,
    sort: "slot",
    cell: ({ order, leg, overdue }) => {
      const day = describeDay(order[`${leg}_date`], new Date(), order[`${leg}_evening`]);
      return (
        <div className="whitespace-nowrap">
          <div className={overdue ? "font-medium text-danger" : undefined}>
            {describeWindow(order[`${leg}_time`])}
          </div>
          <div className="text-muted text-xs">{withLeg ? `${legLabels[leg]()} · ${day}` : day}</div>
        </div>
      );
    },
  };
}

/** The screen's own status, or with `exact` the order's stage, over anything that needs saying about it. */
export function statusColumn({ exact = false, note = stopNote } = {}): BoardColumn {
  return {
    header: m.jobs_status(),
    sort: "status",
    fold: { under: "reference", turn: 5 },
    card: "corner",
    cell: (row) => {
      const { label, tone } = boardStatusLooks[row.status];
      return (
        <div className="grid justify-items-end gap-0.5 whitespace-nowrap text-muted text-xs md:justify-items-start">
          {exact ? (
            <StatusBadge status={row.order.stage} />
          ) : (
            <Badge tone={tone}>
              <Dot tone={tone} />
              {label()}
            </Badge>
          )}
          {row.overdue && <span className="font-medium text-danger">{m.overdue()}</span>}
          <RiskMark row={row} />
          {note(row)}
        </div>
      );
    },
  };
}

/** Why a stop cannot start, or that its technician has been told to go. */
function stopNote({ order: { stage }, leg, status }: BoardRow): ReactNode {
  if (status !== "pending" && status !== "assigned") return null;
  if (!hasReached(stage, "confirmed")) return m.board_not_accepted();
  if (leg === "delivery") return !hasReached(stage, "ready") && m.board_not_ready();
  return stage === "pickup_dispatched" && m.stage_pickup_dispatched();
}
