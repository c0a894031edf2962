import { figurePageSize, figureSortKeys } from "@hamper/domain/overview/overview";
import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Breadcrumb } from "../../components/breadcrumb.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { Page } from "../../components/page.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { DataTable } from "../../components/table/data-table.tsx";
import { useSort } from "../../components/table/use-sort.ts";
import { cursorOf } from "../../search-param.ts";
import { figureColumns } from "./figure-columns.tsx";
import { figureLabels } from "./figure-labels.ts";
import { formatPeriod } from "./format.ts";
import { useFigureRows, useOverview } from "./queries.ts";
import { useAttention } from "./use-attention.ts";

/** The orders behind one figure of the overview. */
export function FigurePage(): ReactNode {
  const { show: figure = "received", from, to, page } = useSearch({ from: "/_shell/figures" });

  const openOrder = useOpenOrder();
  const rows = useFigureRows(figure, { from, to, sort: useSort(figureSortKeys), cursor: cursorOf(page) });
  const period = useOverview({ from, to }).data?.current;
  const flagged = useAttention()?.flagged;
  const title = figureLabels[figure]();

  return (
    <Page
      title={title}
      description={figure === "flagged" ? undefined : period && formatPeriod(period)}
      breadcrumb={<Breadcrumb to="/" parent={m.overview_nav()} current={title} />}
    >
      <Loaded query={rows}>
        {({ data, nextCursor }) => (
          <DataTable
            label={title}
            columns={figureColumns(figure, data)}
            rows={data}
            rowLabel={({ order }) => order.ref_no}
            onOpen={({ order }) => openOrder(order.id)}
            empty={<EmptyState title={m.overview_figure_empty()} />}
            paging={{
              nextCursor,
              stale: rows.isPlaceholderData,
              pageSize: figurePageSize,
              total: figure === "flagged" ? flagged : period?.totals[figure],
            }}
          />
        )}
      </Loaded>
    </Page>
  );
}
