import { describeWeekdays, leavesOutDays } from "@hamper/domain/scheduling/zone-days";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Banner } from "../../../components/banner.tsx";
import { settingsQuery } from "../../../components/settings/queries.ts";

/** The words that a customer reads. */
export function Told({ label = m.zones_told(), children }: { label?: string; children: string }): ReactNode {
  return (
    <p className="rounded-sm bg-canvas px-3 py-2">
      <span className="block text-muted text-xs">{label}</span>
      {children}
    </p>
  );
}

export function ClosedDaysWarning({ weekdays }: { weekdays: number[] }): ReactNode {
  const week = useQuery(settingsQuery).data?.openingHours;
  const closed = weekdays.filter((day) => week?.[day] === null);
  if (closed.length === 0 || !leavesOutDays({ weekdays })) return null;
  const warn = closed.length === weekdays.length ? m.zones_all_days_closed : m.zones_days_closed;
  return <Banner tone="warning">{warn({ days: describeWeekdays(closed) })}</Banner>;
}
