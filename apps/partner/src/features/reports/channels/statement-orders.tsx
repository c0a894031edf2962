import type { StatementFilter, StatementOrder } from "@hamper/domain/channel-money/statement";
import { toAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Store } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../../api.ts";
import { Amount } from "../../../components/orders/cells.tsx";
import { OrderLink, useOpenOrder } from "../../../components/orders/order-link.tsx";
import { EmptyState, Loaded } from "../../../components/states.tsx";
import type { Column } from "../../../components/table/column.ts";
import { DataTable } from "../../../components/table/data-table.tsx";
import { cursorOf } from "../../../search-param.ts";
import type { ReportSearch } from "../report-search.ts";

type Props = { filter: StatementFilter; page: ReportSearch["page"]; namesChannel: boolean };

export function StatementOrders({ filter, page, namesChannel }: Props): ReactNode {
  const query = { ...filter, cursor: cursorOf(page) };
  const orders = useQuery({
    queryKey: ["books", "statement-orders", query],
    queryFn: () => api("GET /api/channel-statements/orders", { query }),
    placeholderData: keepPreviousData,
  });
  const openOrder = useOpenOrder();
  const empty = (
    <EmptyState icon={Store} title={m.channel_orders_none()} description={m.channel_orders_none_hint()} />
  );
  return (
    <>
      <h2 className="font-semibold">{m.channel_orders()}</h2>
      <Loaded query={orders}>
        {({ data, nextCursor }) => (
          <DataTable
            label={m.channel_orders()}
            columns={columnsOf(namesChannel)}
            rows={data}
            rowLabel={({ reference }) => reference}
            onOpen={({ id }) => openOrder(id)}
            empty={empty}
            paging={{ nextCursor, stale: orders.isPlaceholderData }}
          />
        )}
      </Loaded>
    </>
  );
}

function columnsOf(namesChannel: boolean): Column<StatementOrder>[] {
  const amount = (
    header: string,
    figure: `${"sales" | "taken" | "commission"}Fils`,
  ): Column<StatementOrder> => ({
    header,
    align: "end",
    cell: (order) => <Amount aed={toAed(order[figure])} />,
  });
  const channel: Column<StatementOrder> = {
    header: m.channel_method(),
    cell: ({ channel }) => <bdi>{channel.name}</bdi>,
  };
  return [
    {
      header: m.books_order(),
      card: "title",
      cell: ({ id, reference }) => <OrderLink order={{ id, ref_no: reference }} />,
    },
    ...(namesChannel ? [channel] : []),
    {
      header: m.channel_their_id(),
      cell: ({ externalId }) => externalId && <bdi className="wrap-anywhere">{externalId}</bdi>,
    },
    amount(m.channel_sales(), "salesFils"),
    amount(m.channel_taken(), "takenFils"),
    amount(m.channel_commission(), "commissionFils"),
  ];
}
