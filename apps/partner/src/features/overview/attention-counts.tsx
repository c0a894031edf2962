import { formatNumber } from "@hamper/domain/language/format-number";
import { m } from "@hamper/messages";
import { Link, linkOptions } from "@tanstack/react-router";
import { ClockAlert, Flag, Inbox, UserRoundX } from "lucide-react";
import type { ReactNode } from "react";
import { tones } from "../../components/badge.tsx";
import { classes } from "../../components/classes.ts";
import { useAttention } from "./use-attention.ts";

const queues = [
  { id: "new", label: m.overview_new, icon: Inbox, tone: "info", link: linkOptions({ to: "/bookings/new" }) },
  {
    id: "unassigned",
    label: m.overview_unassigned,
    icon: UserRoundX,
    tone: "warning",
    link: linkOptions({ to: "/bookings/planned", search: { show: "unassigned" } }),
  },
  {
    id: "overdue",
    label: m.overview_overdue,
    icon: ClockAlert,
    tone: "danger",
    link: linkOptions({ to: "/bookings/today" }),
  },
  {
    id: "flagged",
    label: m.overview_flagged,
    icon: Flag,
    tone: "warning",
    link: linkOptions({ to: "/figures", search: { show: "flagged" } }),
  },
] as const;

export function AttentionCounts(): ReactNode {
  const attention = useAttention();
  return (
    <ul
      aria-label={m.overview_attention()}
      className="grid grid-cols-2 gap-px overflow-hidden rounded-md border bg-line shadow-sm lg:grid-cols-4"
    >
      {queues.map(({ id, label, icon: Icon, tone, link }) => (
        <li key={id} className="grid">
          <Link
            {...link}
            className="flex items-center gap-3 bg-surface p-3 -outline-offset-2 hover:bg-canvas md:px-4"
          >
            <span
              className={classes(
                "grid size-9 shrink-0 place-items-center rounded-md",
                tones[attention?.[id] ? tone : "neutral"].soft,
              )}
            >
              <Icon />
            </span>
            <span className="grid">
              <span className="font-semibold text-xl tabular-nums">
                {attention ? formatNumber(attention[id]) : "–"}
              </span>
              <span className="font-medium text-muted text-xs">{label()}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
