import type { FunnelTotals as Totals } from "@hamper/domain/funnel/funnel";
import { formatNumber } from "@hamper/domain/language/format-number";
import { formatAed } from "@hamper/domain/money/fils";
import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { formatShare } from "./labels.ts";

export function FunnelTotals({ totals: { started, booked, revenueFils } }: { totals: Totals }): ReactNode {
  const figures = [
    [m.funnel_visits(), formatNumber(started)],
    [m.funnel_booked_online(), formatNumber(booked)],
    [m.funnel_conversion(), formatShare(booked, started)],
    [m.funnel_revenue(), formatAed(revenueFils)],
  ];
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-md border bg-line shadow-sm lg:grid-cols-4">
      {figures.map(([label, figure]) => (
        <div key={label} className="grid content-between gap-1 bg-surface px-3 py-2.5 md:px-4 md:py-3">
          <dt className="font-medium text-muted text-xs">{label}</dt>
          <dd className="font-semibold text-lg tabular-nums md:text-xl">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
