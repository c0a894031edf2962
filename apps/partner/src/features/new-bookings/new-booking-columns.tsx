import { formatList } from "@hamper/domain/language/format-list";
import { describeShownSlot, shownSlot } from "@hamper/domain/orders/shown-slot";
import { clockText } from "@hamper/domain/time/clock";
import { dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import { m } from "@hamper/messages";
import {
  addressColumn,
  type BoardColumn,
  customerColumn,
  referenceColumn,
  statusColumn,
} from "../../components/boards/columns.tsx";
import { Amount, SlotCell } from "../../components/orders/cells.tsx";

export function newBookingColumns(): BoardColumn[] {
  const now = new Date();
  return [
    referenceColumn(),
    {
      header: m.jobs_received(),
      sort: "created",
      fold: { under: "reference", turn: 1 },
      cell: ({ order }) => {
        const at = new Date(order.created_at);
        return <SlotCell date={dubaiDate(at)} time={clockText(dubaiMinute(at))} />;
      },
    },
    customerColumn(m.customer_name()),
    {
      header: m.service(),
      sort: "service",
      className: "w-[26%] min-w-36 max-w-0",
      cell: ({ order }) => {
        const names = formatList(order.services.map(({ name }) => name));
        const slot = describeShownSlot(order, "pickup", now);
        return (
          <>
            <div className="wrap-break-word truncate @max-[56rem]:whitespace-normal" title={names}>
              {names}
            </div>
            <div className="text-muted text-xs">{m.pickup_at({ slot })}</div>
          </>
        );
      },
    },
    {
      header: m.board_delivery_on(),
      sort: "delivery",
      fold: { under: "service", turn: 3 },
      cell: ({ order }) => <SlotCell {...shownSlot(order, "delivery")} />,
    },
    addressColumn(),
    {
      header: m.board_total_price(),
      sort: "total",
      fold: { under: "status", turn: 4 },
      align: "end",
      cell: ({ order }) => <Amount aed={order.quote?.offer?.total ?? order.total_amount} />,
    },
    statusColumn(),
  ];
}
