import { flagLabels, flagsToShow } from "@hamper/domain/orders/flags";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../badge.tsx";
import { SameDayBadge } from "../same-day-badge.tsx";

type Marked = Pick<OrderView, "practice" | "priority" | "express" | "same_day" | "flags">;

/** Urgent, express and same day, as badges. */
export function OrderMarks({ order }: { order: Marked }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {order.same_day && <SameDayBadge />}
      {marksOf({ ...order, flags: [] }).map(({ label, tone }) => (
        <Badge key={label} tone={tone}>
          {label}
        </Badge>
      ))}
    </div>
  );
}

/** Those and the flags, small enough for a table's row. */
export function CompactOrderMarks({ order }: { order: Marked }): ReactNode {
  return (
    <>
      {order.same_day && (
        <div className="font-normal">
          <SameDayBadge />
        </div>
      )}
      {marksOf(order).map(({ label }) => (
        <div key={label} className="flex gap-1 font-normal text-warning text-xs">
          <Flag className="mt-0.5 size-3" />
          {label}
        </div>
      ))}
    </>
  );
}

function marksOf({ practice, priority, express, flags }: Marked): { label: string; tone: Tone }[] {
  return [
    ...(practice ? [{ label: m.practice(), tone: "info" as const }] : []),
    ...(priority === "urgent" ? [{ label: m.urgent(), tone: "danger" as const }] : []),
    ...(express ? [{ label: m.express(), tone: "progress" as const }] : []),
    ...flagsToShow(flags).map((flag) => ({ label: flagLabels[flag](), tone: "warning" as const })),
  ];
}
