import { m } from "@hamper/messages";
import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "./badge.tsx";

export function SameDayBadge(): ReactNode {
  return (
    <Badge tone="progress">
      <Timer className="size-3" />
      {m.same_day()}
    </Badge>
  );
}
