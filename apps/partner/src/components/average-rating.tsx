import { m } from "@hamper/messages";
import { Star } from "lucide-react";
import type { ReactNode } from "react";

/** To one decimal, or N/A where nothing was rated. */
export function AverageRating({ stars }: { stars: number | null }): ReactNode {
  if (stars === null) return <span className="text-muted">{m.rating_none()}</span>;
  return (
    <span className="inline-flex items-center gap-1 tabular-nums">
      {stars.toFixed(1)}
      <Star className="size-3.5 fill-gold text-gold" />
    </span>
  );
}
