import { formatList } from "@hamper/domain/language/format-list";
import { flagLabels } from "@hamper/domain/orders/flags";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { m } from "@hamper/messages";
import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../badge.tsx";

type Marked = Pick<OrderView, "priority" | "express" | "flags">;

/** Urgent and express, as badges. */
export function OrderMarks({ order }: { order: Marked }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {marksOf({ ...order, flags: [] }).map(({ label, tone }) => (
        <Badge key={label} tone={tone}>
          {label}
        </Badge>
      ))}
    </div>
  );
}

/** Those and the flags in a table's row, where there is room for one: the most pressing, then a count. */
export function CompactOrderMarks({ order }: { order: Marked }): ReactNode {
  const [first, ...others] = marksOf(order);
  if (!first) return null;
  const rest = formatList(others.map(({ label }) => label));
  return (
    <div className="flex items-center gap-1 whitespace-nowrap font-normal text-warning text-xs" title={rest}>
      <Flag className="size-3" />
      {first.label}
      {rest && <span aria-hidden>+{others.length}</span>}
      <span className="sr-only">{rest}</span>
    </div>
  );
}

function marksOf({ priority, express, flags }: Marked): { label: string; tone: Tone }[] {
  return [
    ...(priority === "urgent" ? [{ label: m.urgent(), tone: "danger" as const }] : []),
    ...(express ? [{ label: m.express(), tone: "progress" as const }] : []),
    ...flags.map((flag) => ({ label: flagLabels[flag](), tone: "warning" as const })),
  ];
}
