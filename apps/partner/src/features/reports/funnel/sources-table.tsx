import type { Share } from "@hamper/domain/funnel/funnel";
import { formatNumber } from "@hamper/domain/language/format-number";
import { formatAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { sourceLabel } from "../../../components/orders/source-label.ts";
import type { Column } from "../../../components/table/column.ts";
import { DataTable } from "../../../components/table/data-table.tsx";
import { formatShare } from "./labels.ts";

type Row = Share & { id: string };
type Props = { sources: Share[]; onSource: (source: string) => void };

export function SourcesTable({ sources, onSource }: Props): ReactNode {
  const columns: Column<Row>[] = [
    {
      header: m.funnel_source(),
      sort: "source",
      sortValue: ({ name }) => sourceLabel(name),
      card: "title",
      cell: ({ name }) => (
        <button
          type="button"
          className="link wrap-anywhere text-start font-medium"
          onClick={() => onSource(name)}
        >
          <bdi>{sourceLabel(name)}</bdi>
        </button>
      ),
    },
    figure(m.funnel_visits(), "started"),
    figure(m.funnel_booked_online(), "booked"),
    {
      header: m.funnel_conversion(),
      sort: "conversion",
      sortValue: ({ booked, started }) => (started > 0 ? booked / started : null),
      align: "end",
      cell: ({ booked, started }) => formatShare(booked, started),
    },
    figure(m.funnel_delivered(), "delivered"),
    figure(m.funnel_revenue(), "revenueFils", formatAed),
  ];
  return (
    <div className="grid gap-3">
      <div className="grid gap-0.5">
        <h2 className="font-semibold">{m.funnel_sources()}</h2>
        <p className="text-muted text-xs">{m.funnel_sources_hint()}</p>
      </div>
      <DataTable
        label={m.funnel_sources()}
        columns={columns}
        rows={sources.map((share) => ({ ...share, id: share.name }))}
        rowLabel={({ name }) => sourceLabel(name)}
        empty={null}
      />
    </div>
  );
}

function figure(
  header: string,
  name: Exclude<keyof Share, "name">,
  format: (figure: number) => string = formatNumber,
): Column<Row> {
  return {
    header,
    sort: name,
    sortValue: (row) => row[name],
    align: "end",
    cell: (row) => format(row[name]),
  };
}
